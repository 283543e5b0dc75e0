import pandas as pd
from sklearn.linear_model import Ridge


def with_lag(days):
    return days.assign(wind=days["power"].shift(7)).dropna()


farm = pd.read_csv("farm.csv")
train, test = with_lag(farm[:700]), with_lag(farm[693:])
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
