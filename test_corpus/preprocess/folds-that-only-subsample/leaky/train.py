import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

table = pd.read_csv("cells.csv")
X = StandardScaler().fit_transform(table.drop(columns="ill"))  # leak: SPL105
y = table["ill"].values
for some, others in KFold(3).split(X):
    forest = RandomForestClassifier().fit(X[some], y[some])
    print(forest.score(X[others], y[others]))
