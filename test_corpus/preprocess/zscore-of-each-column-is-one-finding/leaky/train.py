import pandas as pd
from scipy.stats import zscore
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

flats = pd.read_csv("flats.csv")
flats["area"] = zscore(flats["area"])  # leak: SPL101
flats["floor"] = zscore(flats["floor"])
flats["age"] = zscore(flats["age"])
train, test = train_test_split(flats, random_state=0)
model = Ridge().fit(train[["area", "floor", "age"]], train["rent"])
print(model.score(test[["area", "floor", "age"]], test["rent"]))
