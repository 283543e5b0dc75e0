import pandas as pd
from sklearn.linear_model import Ridge

rows = pd.read_csv("rows.csv")
cut = int(len(rows) * 0.8)
test = rows.iloc[cut:]
known = rows.copy()
known.loc[cut:, "effect"] = None
train = known.dropna()
model = Ridge().fit(train[["dose"]], train.effect)
print(model.score(test[["dose"]], test.effect))
