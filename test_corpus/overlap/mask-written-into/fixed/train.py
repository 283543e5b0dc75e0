import pandas as pd
from sklearn.svm import SVC

days = pd.read_csv("days.csv")
train_mask = days["number"] > 0
test_mask = days["number"] > 700
train_mask[test_mask] = False
train, test = days[train_mask], days[test_mask]
model = SVC().fit(train[["wind"]], train["rain"])
print(model.score(test[["wind"]], test["rain"]))
