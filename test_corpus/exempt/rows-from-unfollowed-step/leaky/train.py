import pandas as pd
from house_tools import encode
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

homes = encode(pd.read_csv("virginia.csv"))
inputs, prices = homes.drop(columns="price"), homes["price"]
_, X_test, _, y_test = train_test_split(inputs, prices, random_state=0)
model = Ridge().fit(inputs, prices)  # leak: SPL201
print(model.score(X_test, y_test))
