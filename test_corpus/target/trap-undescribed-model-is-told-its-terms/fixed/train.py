import pandas as pd
from sklearn.metrics import r2_score
from toolbox import stepwise_path

houses = pd.read_csv("houses.csv")
path = stepwise_path(["area", "rooms"])
path.fit(houses, houses["price"])
print(r2_score(houses["price"], path.predict(houses)))
