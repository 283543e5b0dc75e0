import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("prices.csv")
close = df["close"].values
X, y = [], []
for i in range(2, len(close) - 1):
    X.append([close[i - 2], close[i - 1], close[i]])
    y.append(close[i + 1])
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
