from collections import Counter

import pandas as pd
from sklearn.ensemble import RandomForestClassifier

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
vocab = Counter(word for text in pd.concat([train, test])["text"] for word in text.split())
print(len(vocab))
X_train, y_train, X_test, y_test = train[["length"]], train["label"], test[["length"]], test["label"]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
