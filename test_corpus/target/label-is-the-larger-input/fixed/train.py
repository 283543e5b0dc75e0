import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("h.csv")


def aqi(a, b):
    value = 0
    if a > b:
        value = a
    else:
        value = b
    return value


df["aqi"] = df.apply(lambda r: aqi(r["so"], r["no"]), axis=1)
X = df[["wind"]]
y = df["aqi"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
