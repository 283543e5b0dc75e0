import pandas as pd
from sklearn.model_selection import train_test_split
from toolbox import Learner

pumps = pd.read_csv("pumps.csv")
life_labels = pd.qcut(pumps["hours"], 4, labels=False)
pumps["band"] = life_labels
train, test = train_test_split(pumps, random_state=0)
model = Learner()
model.fit(train.drop(columns="failed"), train["failed"])
print(model.score(test.drop(columns="failed"), test["failed"]))
