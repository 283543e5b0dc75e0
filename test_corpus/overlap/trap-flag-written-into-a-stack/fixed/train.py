import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

north = pd.read_csv("north.csv")
north["site"] = 0
south = pd.concat([pd.read_csv("coast.csv"), pd.read_csv("hills.csv")])
south["site"] = 1
herds = pd.concat([north, south])
herds = pd.concat([herds[herds["site"] == 0], herds[herds["site"] == 1].sample(200)])
train, test = train_test_split(herds)
print(SVC().fit(train[["weight"]], train["sick"]).score(test[["weight"]], test["sick"]))
