import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.read_csv("clips.csv")
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="mood"), table["mood"])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
