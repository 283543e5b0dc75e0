import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

D = np.load("a.npy")
y = np.load("y.npy")
X = []
for row in D:
    for s in range(0, 1000, 100):
        X.append(row[s : s + 100].mean())
X = np.array(X).reshape(len(D), -1)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
