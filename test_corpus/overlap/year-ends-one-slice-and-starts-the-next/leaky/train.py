import pandas as pd
from sklearn.linear_model import Ridge

farm = pd.read_csv("farm.csv", index_col=0, parse_dates=True)
train = farm.loc[:"2021"]
test = farm.loc["2021":]
model = Ridge().fit(train[["wind"]], train["power"])  # leak: SPL201
print(model.score(test[["wind"]], test["power"]))
