import pandas as pd
from sklearn.linear_model import Ridge

plots = pd.read_csv("plots.csv").dropna().reset_index(drop=True)
test = plots.sample(frac=0.2, random_state=0).reset_index(drop=True)
train = plots[~plots.index.isin(test.index)]
model = Ridge().fit(train[["rain"]], train["crop"])  # leak: SPL201
print(model.score(test[["rain"]], test["crop"]))
