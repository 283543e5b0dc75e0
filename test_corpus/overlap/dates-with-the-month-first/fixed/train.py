import pandas as pd
from sklearn.linear_model import Ridge

farm = pd.read_csv("farm.csv", parse_dates=["day"])
train = farm[farm["day"] <= "9/30/2021"]
test = farm[farm["day"] >= "10/1/2021"]
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
