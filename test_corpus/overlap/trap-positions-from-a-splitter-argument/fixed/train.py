from sklearn.metrics import roc_auc_score
from sklearn.svm import SVC


def estimate(table, labels, splitter):
    for train_index, test_index in splitter.split(table):
        X_train, X_test = table.iloc[train_index], table.iloc[test_index]
        model = SVC().fit(X_train, labels[train_index])
        print(roc_auc_score(labels[test_index], model.predict(X_test)))
