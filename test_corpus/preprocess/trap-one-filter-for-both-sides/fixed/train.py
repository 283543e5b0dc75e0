import pandas as pd
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("houses.csv"), random_state=0)
limit = train["income"].quantile(0.95)
keep = train["income"].le(limit)
train = train.loc[keep]
keep = test["income"].le(limit)
test = test.loc[keep]
