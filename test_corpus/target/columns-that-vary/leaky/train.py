import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
homes["per_metre"] = homes["price"] / homes["area"]  # leak: SPL502
others, y = homes.drop(columns="price"), homes["price"]
X = others[[name for name in others.columns if others[name].nunique() > 1]]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
