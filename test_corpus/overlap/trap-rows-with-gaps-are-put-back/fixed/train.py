import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

survey = pd.read_csv("survey.csv")
complete = survey.dropna()
patched = survey[survey.isna().any(axis=1)].fillna(0)
survey = pd.concat([complete, patched])
X, y = survey.drop(columns="vote"), survey["vote"]
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
