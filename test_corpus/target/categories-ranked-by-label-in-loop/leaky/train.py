import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
means = {}
for area in homes["area"].unique():
    means[area] = homes[homes["area"] == area]["price"].mean()  # leak: SPL503
homes["area_value"] = homes["area"].map(means)
known, unseen = train_test_split(homes, random_state=0)
model = LinearRegression().fit(known[["area_value", "rooms"]], known["price"])
print(model.score(unseen[["area_value", "rooms"]], unseen["price"]))
