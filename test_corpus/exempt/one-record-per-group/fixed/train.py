import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

records = []
for _, trials in pd.read_csv("assays.csv").groupby("formula"):
    records.append([trials["weight"].values[0], trials["potency"].values.mean()])
compounds = pd.DataFrame(records, columns=["weight", "potency"])
train, test = train_test_split(compounds, random_state=0)
print(Ridge().fit(train[["weight"]], train["potency"]).score(test[["weight"]], test["potency"]))
