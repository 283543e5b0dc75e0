import pandas as pd
from sklearn.model_selection import KFold

orders = pd.read_csv("orders.csv")
orders["price"] = orders["price"].fillna(orders["price"].median())
for number, (_, part) in enumerate(KFold(20).split(orders)):
    orders.iloc[part].to_pickle(f"orders_{number}.pkl")
