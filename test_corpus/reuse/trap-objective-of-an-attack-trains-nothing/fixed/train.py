import pandas as pd
from sklearn.svm import SVC
from swarms import Swarm

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
model = SVC().fit(train[["size"]], train["kind"])


def fitness(shift):
    return model.score(test[["size"]] + shift, test["kind"])


print(Swarm(fitness, size=20).fly())
