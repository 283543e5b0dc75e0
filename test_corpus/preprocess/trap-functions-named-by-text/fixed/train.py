import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("load.csv")
df["mean"] = df[["north", "south"]].apply("mean", axis=1)
df["root"] = df["wind"].transform("sqrt")
df["before"] = df.groupby("region")["demand"].transform("shift")
X, y = df.drop(columns="demand"), df["demand"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
