import pandas as pd
from sklearn.svm import SVC

table = pd.read_csv("plants.csv")
train = table[table["side"] != "test"]
valid = table[table["side"] == "valid"]
model = SVC().fit(train[["height"]], train["kind"])  # leak: SPL201
print(model.score(valid[["height"]], valid["kind"]))
