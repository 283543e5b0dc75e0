import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

pairs, atoms = pd.read_csv("pairs.csv"), pd.read_csv("atoms.csv")
pairs = pairs.merge(atoms, left_on=["molecule_name", "atom_index_0"], right_on=["molecule_name", "atom_index"])
X, y, groups = pairs[["x", "y", "z"]], pairs["coupling"], pairs["molecule_name"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
