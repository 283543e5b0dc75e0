import pandas as pd
from sklearn.svm import SVC

days = pd.read_csv("days.csv")
train_mask = days["number"] > 0
test_mask = days["number"] > 700
train, test = days[train_mask], days[test_mask]
model = SVC().fit(train[["wind"]], train["rain"])  # leak: SPL201
print(model.score(test[["wind"]], test["rain"]))
