import pandas as pd
from sklearn.model_selection import KFold
from sklearn.svm import SVC

trials = pd.read_csv("trials.csv")
print(trials.groupby("subject").size())
X, y = trials[["alpha", "beta"]].values, trials["hand"].values

for task in trials["task"].unique():
    own = trials.index.values[trials["task"] == task]
    for fit, held in KFold().split(own):  # leak: SPL601
        model = SVC().fit(X[own[fit]], y[own[fit]])
        print(model.score(X[own[held]], y[own[held]]))
