import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_score

results, parts = pd.read_csv("results.csv"), []
for _, own in results.groupby("query"):
    parts.append(own.assign(match=own["match"] / own["match"].max()))
table = pd.concat(parts)
print(cross_val_score(Ridge(), table[["match"]], table["grade"], groups=table["query"], cv=GroupKFold()))
