import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
homes["on_offer"] = homes.groupby("town")["price"].transform("size")  # leak: SPL103
train, test = train_test_split(homes, random_state=0)
model = Ridge().fit(train[["on_offer", "rooms"]], train["price"])
print(model.score(test[["on_offer", "rooms"]], test["price"]))
