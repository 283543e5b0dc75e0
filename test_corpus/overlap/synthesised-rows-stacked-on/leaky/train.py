import pandas as pd
from ctgan import CTGAN
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.read_csv("loans.csv")
maker = CTGAN()
maker.fit(table)
train, test = train_test_split(pd.concat([table, maker.sample(1000)]), random_state=0)  # leak: SPL203
model = RandomForestClassifier().fit(train[["income"]], train["repaid"])
print(model.score(test[["income"]], test["repaid"]))
