import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

shots = pd.read_csv("shots.csv")
shots["number"] = shots.groupby("pid").cumcount()
X, y, groups = shots[["number", "angle"]], shots["kind"], shots["pid"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
