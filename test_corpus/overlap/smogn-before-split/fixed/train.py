import pandas as pd
import smogn
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

houses = pd.read_csv("houses.csv")
train, test = train_test_split(houses, random_state=0)
train = smogn.smoter(data=train, y="price")
model = Ridge().fit(train[["area", "rooms"]], train["price"])
print(model.score(test[["area", "rooms"]], test["price"]))
