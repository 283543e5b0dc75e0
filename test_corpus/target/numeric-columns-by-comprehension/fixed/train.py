import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
y = homes.pop("price")
numeric = [name for name in homes.columns if homes[name].dtype != "object"]
X = homes[numeric].fillna(0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
