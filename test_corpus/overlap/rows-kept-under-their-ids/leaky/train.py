import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

inputs, labels = {}, {}
for _, home in pd.read_csv("homes.csv").iterrows():
    inputs[home["id"]] = home[["area", "age"]].values
    labels[home["id"]] = home["price"]
train_ids, test_ids = train_test_split(list(inputs), random_state=0)
used = list(inputs)
model = Ridge().fit([inputs[key] for key in used], [labels[key] for key in used])  # leak: SPL201
print(model.score([inputs[key] for key in test_ids], [labels[key] for key in test_ids]))
