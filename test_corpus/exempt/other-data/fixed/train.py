import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

north, south = pd.read_csv("north.csv"), pd.read_csv("south.csv")
model = Ridge().fit(StandardScaler().fit_transform(north[["age"]]), north["price"])
print(model.score(StandardScaler().fit_transform(south[["age"]]), south["price"]))
