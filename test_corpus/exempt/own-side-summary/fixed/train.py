import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

cars = pd.read_csv("cars.csv")
train, test = train_test_split(cars, random_state=0)
test = test[test["age"] < test["age"].quantile(0.99)]
model = Ridge().fit(train[["age"]], train["price"])
print(model.score(test[["age"]], test["price"]))
