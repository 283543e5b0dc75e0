import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

shops = pd.read_csv("shops.csv")
matched = shops.merge(pd.read_csv("rents.csv"), on="shop", how="inner")
shops = pd.concat([matched, shops[~shops.shop.isin(matched.shop)]])
print(cross_val_score(SVC(), shops[["area"]], shops.closed))
