import pandas as pd
from sklearn.linear_model import Ridge

farm = pd.read_csv("farm.csv", parse_dates=["day"])
train = farm[farm["day"] <= "9/30/2021"]
test = farm[farm["day"] >= "12/1/2020"]
model = Ridge().fit(train[["wind"]], train["power"])  # leak: SPL201
print(model.score(test[["wind"]], test["power"]))
