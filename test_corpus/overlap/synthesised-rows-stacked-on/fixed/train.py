import pandas as pd
from ctgan import CTGAN
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.read_csv("loans.csv")
table, test = train_test_split(table, random_state=0)
maker = CTGAN()
maker.fit(table)
train = pd.concat([table, maker.sample(1000)])
model = RandomForestClassifier().fit(train[["income"]], train["repaid"])
print(model.score(test[["income"]], test["repaid"]))
