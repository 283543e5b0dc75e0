from preparation import spectrum


def spectra(train_files, test_files):
    X_train, X_test = [], []
    for name in train_files:
        X_train.append(spectrum(name))
    for name in train_files:  # leak: SPL201
        X_test.append(spectrum(name))
    return X_train, X_test
