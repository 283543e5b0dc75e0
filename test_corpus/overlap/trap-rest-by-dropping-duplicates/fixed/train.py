import pandas as pd
from sklearn.linear_model import LogisticRegression

rows = pd.read_csv("rows.csv")
test = rows.sample(frac=0.2, random_state=0)
train = pd.concat([rows, test]).drop_duplicates(keep=False)
model = LogisticRegression().fit(train.drop(columns="label"), train["label"])
print(model.score(test.drop(columns="label"), test["label"]))
