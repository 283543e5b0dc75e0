import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

flats = pd.read_csv("flats.csv")
train, test = train_test_split(flats, random_state=0)
model = make_pipeline(StandardScaler(), Ridge()).fit(train[["area", "floor", "age"]], train["rent"])
print(model.score(test[["area", "floor", "age"]], test["rent"]))
