import pandas as pd
from sklearn.linear_model import Ridge

days = pd.read_csv("days.csv")
levels = days["level"].tolist()
days["before"] = levels[:1] + levels[:-1]
train, test = days[:800], days[800:]
model = Ridge().fit(train[["before", "rain"]], train["level"])
print(model.score(test[["before", "rain"]], test["level"]))
