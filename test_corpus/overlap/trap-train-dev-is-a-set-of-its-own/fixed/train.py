import pandas as pd
from sklearn.linear_model import Ridge

train_dev = pd.read_csv("train_dev.csv")
dev = pd.read_csv("dev.csv")
print(Ridge().fit(train_dev[["area"]], train_dev["price"]).score(dev[["area"]], dev["price"]))
