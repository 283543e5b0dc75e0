import pandas as pd
from sklearn.linear_model import Ridge

table = pd.read_csv("demand.csv")
years = table["when"].apply(lambda text: int(text[:4]))
table["age"] = (years - years.min()) / (years.max() - years.min())
train, test = table[:800], table[800:]
model = Ridge().fit(train[["age", "price"]], train["demand"])
print(model.score(test[["age", "price"]], test["demand"]))
