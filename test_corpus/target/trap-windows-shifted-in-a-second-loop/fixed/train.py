import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("s.csv")
for w in range(2, 9):
    df[f"m_{w}"] = df["sales"].rolling(w).mean()
for w in range(2, 9):
    df[f"m_{w}"] = df[f"m_{w}"].shift(1)
X, y = df.drop(columns="sales"), df["sales"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
