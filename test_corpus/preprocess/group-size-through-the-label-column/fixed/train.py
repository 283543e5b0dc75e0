import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
train, test = train_test_split(homes, random_state=0)
sizes = train.groupby("town")["price"].size()
train["on_offer"] = train["town"].map(sizes)
test["on_offer"] = test["town"].map(sizes)
model = Ridge().fit(train[["on_offer", "rooms"]], train["price"])
print(model.score(test[["on_offer", "rooms"]], test["price"]))
