import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupKFold, cross_val_score

breaths = pd.read_csv("breaths.csv")
breaths["next_flow"] = breaths.groupby("breath_id")["flow"].shift(-1)
X, y, groups = breaths[["flow", "next_flow"]], breaths["pressure"], breaths["breath_id"]
print(cross_val_score(RandomForestRegressor(), X, y, groups=groups, cv=GroupKFold(5)))
