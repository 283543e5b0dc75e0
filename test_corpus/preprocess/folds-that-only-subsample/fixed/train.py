import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

table = pd.read_csv("cells.csv")
X = StandardScaler().fit_transform(table.drop(columns="ill"))
y = table["ill"].values
for some, _ in KFold(3).split(X):
    forest = RandomForestClassifier().fit(X[some], y[some])
    print(forest.feature_importances_)
