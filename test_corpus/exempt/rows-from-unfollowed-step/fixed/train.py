import pandas as pd
from house_tools import encode
from sklearn.linear_model import Ridge

va_homes = pd.read_csv("virginia.csv")
homes = encode(va_homes)
inputs, prices = homes.drop(columns="price"), homes["price"]
model = Ridge().fit(inputs, prices)
print(model.score(inputs, prices))
