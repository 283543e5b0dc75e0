import pandas as pd
from sklearn.linear_model import Ridge

days = pd.read_csv("Tables/data.csv")
cut = int(len(days) * 0.8)
train, test = days[:cut], days[cut:]
model = Ridge().fit(train[["trend", "price"]], train["demand"])
print(model.score(test[["trend", "price"]], test["demand"]))
