import pandas as pd
from sklearn.linear_model import Ridge

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
train["left"] = train.groupby("engine")["cycle"].transform("max") - train["cycle"]
print(Ridge().fit(train[["cycle", "heat"]], train["left"]).score(test[["cycle", "heat"]], test["left"]))
