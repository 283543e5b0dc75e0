import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

load = pd.read_csv("load.csv", parse_dates=["date"]).sort_values("date")
load["yesterday"] = load["demand"].shift(1)
train, later = load[:900], load[900:]
valid, test = train_test_split(later, test_size=0.5, random_state=0)
model = Ridge().fit(train[["yesterday"]], train["demand"])
print(model.score(test[["yesterday"]], test["demand"]))
