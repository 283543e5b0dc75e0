from recordings import learn, read


def experiment():
    train_subjects = [1, 2, 3, 5, 8, 9]
    test_subjects = [4, 6, 8]  # leak: SPL201
    learn(read(train_subjects), read(test_subjects))
