import pandas as pd
from sklearn.model_selection import KFold
from sklearn.svm import SVC

trials = pd.read_csv("trials.csv")
print(trials.groupby("subject").size())
X, y = trials[["alpha", "beta"]].values, trials["hand"].values

for subject in trials["subject"].unique():
    own = trials.index.values[trials["subject"] == subject]
    for fit, held in KFold().split(own):
        model = SVC().fit(X[own[fit]], y[own[fit]])
        print(model.score(X[own[held]], y[own[held]]))
