import glob

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

months = [pd.read_csv("train.csv")]
for path in glob.glob("months/*.csv"):
    months.append(pd.read_csv(path))
train, test = train_test_split(pd.concat([*months[:-2], months[-1]]))
print(Ridge().fit(train[["wind"]], train["power"]).score(test[["wind"]], test["power"]))
