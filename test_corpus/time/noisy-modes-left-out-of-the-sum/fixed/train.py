import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

wind = pd.read_csv("wind.csv")
wind["smooth"] = wind["speed"].ewm(span=6).mean()
X, y = wind[["smooth"]], wind["power"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
