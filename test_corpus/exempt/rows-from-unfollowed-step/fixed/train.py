import pandas as pd
from house_tools import encode
from sklearn.linear_model import Ridge

va_homes = pd.read_csv("virginia.csv")
homes = encode(va_homes)
inputs, prices = homes.drop(columns="price"), homes["price"]
X_train, y_train = inputs[:500], prices[:500]
model = Ridge().fit(X_train, y_train)
print(model.score(inputs, prices))
