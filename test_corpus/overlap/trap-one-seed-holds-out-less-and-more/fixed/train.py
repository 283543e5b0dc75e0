import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

farm = pd.read_csv("farm.csv")
_, test = train_test_split(farm, test_size=0.1, random_state=4)
train, val = train_test_split(farm, test_size=0.25, random_state=4)
model = Ridge().fit(train[["wind"]], train["power"])
print(model.score(test[["wind"]], test["power"]))
