import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupKFold, cross_val_score

runs = pd.read_csv("turbines.csv")
runs["life"] = runs.groupby("unit_nr")["cycle"].transform("max") - runs["cycle"]
X, y, groups = runs[["heat", "pressure"]], runs["life"], runs["unit_nr"]
print(cross_val_score(RandomForestRegressor(), X, y, groups=groups, cv=GroupKFold(5)))
