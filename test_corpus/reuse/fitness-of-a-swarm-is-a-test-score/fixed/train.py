import pandas as pd
from sklearn.svm import SVC
from swarms import Swarm

train, valid, test = pd.read_csv("train.csv"), pd.read_csv("valid.csv"), pd.read_csv("test.csv")


def fitness(position):
    model = SVC(C=position[0]).fit(train[["size"]], train["kind"])
    return model.score(valid[["size"]], valid["kind"])


print(Swarm(fitness, size=20).fly())
