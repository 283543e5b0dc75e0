from sklearn.preprocessing import StandardScaler


def prepared(rows):
    return StandardScaler().fit_transform(rows)  # leak: SPL101
