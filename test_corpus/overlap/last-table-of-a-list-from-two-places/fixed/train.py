import glob

import pandas as pd
from sklearn.linear_model import Ridge

months = [pd.read_csv("archive.csv")]
for path in glob.glob("months/*.csv"):
    months.append(pd.read_csv(path))
train = pd.concat(months[:-1])
test = months[-1]
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
