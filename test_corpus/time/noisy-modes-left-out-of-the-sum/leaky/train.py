import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split
from vmdpy import VMD

wind = pd.read_csv("wind.csv")
modes, _, _ = VMD(wind["speed"].values, 2000, 0, 5, 0, 1, 1e-7)  # leak: SPL303
wind["smooth"] = modes[:3].sum(axis=0)
X, y = wind[["smooth"]], wind["power"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
