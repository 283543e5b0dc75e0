import pandas as pd
from sklearn.linear_model import Ridge

train = pd.read_csv("train.csv", parse_dates=["time"])
test = pd.read_csv("test.csv", parse_dates=["time"])
both = pd.concat([train, test])
both["next_wind"] = both["wind"].shift(-1)
train, test = both[: len(train)], both[len(train) :]
X, y = train[["wind", "next_wind"]], train["power"]
cut = int(0.8 * len(X))
model = Ridge().fit(X[:cut], y[:cut])
print(model.score(X[cut:], y[cut:]))
pd.Series(model.predict(test[["wind", "next_wind"]])).to_csv("submission.csv")
