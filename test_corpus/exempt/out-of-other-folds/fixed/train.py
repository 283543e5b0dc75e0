import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

cars = pd.read_csv("cars.csv")
cars["make_price"] = 0.0
for seen, unseen in KFold(5, shuffle=True, random_state=0).split(cars):
    means = cars.iloc[seen].groupby("make")["price"].mean()
    cars.loc[unseen, "make_price"] = cars.iloc[unseen]["make"].map(means)
print(cross_val_score(Ridge(), cars[["make_price"]], cars["price"], cv=10))
