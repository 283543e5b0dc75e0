import pandas as pd
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

print(pd.read_csv("parkinsons.data").describe())
wines = load_wine()
X_train, X_test, y_train, y_test = train_test_split(wines["data"], wines["target"])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
