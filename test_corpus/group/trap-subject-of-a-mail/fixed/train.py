import glob

from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for path in glob.glob("inbox/*/*"):
    for line in open(path):
        if line.startswith("Subject:"):
            subject = line[8:]
            X.append(subject)
            y.append("junk" in path)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
