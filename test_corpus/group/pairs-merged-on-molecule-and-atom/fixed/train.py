import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GroupKFold, cross_val_score

pairs, atoms = pd.read_csv("pairs.csv"), pd.read_csv("atoms.csv")
pairs = pairs.merge(atoms, left_on=["molecule_name", "atom_index_0"], right_on=["molecule_name", "atom_index"])
X, y, groups = pairs[["x", "y", "z"]], pairs["coupling"], pairs["molecule_name"]
print(cross_val_score(RandomForestRegressor(), X, y, groups=groups, cv=GroupKFold(5)))
