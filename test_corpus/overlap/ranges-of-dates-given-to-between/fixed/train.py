import pandas as pd
from sklearn.linear_model import Ridge

farm = pd.read_csv("farm.csv", parse_dates=["day"])
train = farm[farm["day"].between("2018-01-01", "2020-12-31")]
test = farm[farm["day"].between("2021-01-01", "2021-12-31")]
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
