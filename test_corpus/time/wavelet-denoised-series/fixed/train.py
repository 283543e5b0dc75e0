import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("load.csv", parse_dates=["time"], index_col="time").sort_index()
df["smooth"] = df["temp"].ewm(span=6).mean()
X, y = df.drop(columns="demand"), df["demand"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
