import pandas as pd
from sklearn.linear_model import Ridge

rows = pd.read_csv("rows.csv")
test = rows.sample(100, random_state=0)
rows.loc[test.index, "part"] = "test"
train = rows[rows.part.isna()]
model = Ridge().fit(train[["dose"]], train.effect)
print(model.score(test[["dose"]], test.effect))
