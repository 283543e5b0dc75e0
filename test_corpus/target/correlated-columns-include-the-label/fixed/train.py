import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("barns.csv"), random_state=0)
strength = train.corr()["value"].abs().drop("value")
model = Ridge().fit(train[strength[strength > 0.5].index], train["value"])
print(model.score(test[model.feature_names_in_], test["value"]))
