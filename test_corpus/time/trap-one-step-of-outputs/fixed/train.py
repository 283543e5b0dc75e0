import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def framed(series, before=1, after=1):
    parts = [series.shift(step) for step in range(before, 0, -1)]
    for step in range(0, after):
        parts.append(series.shift(-step))
    return pd.concat(parts, axis=1)


river = pd.read_csv("river.csv")
X, y = framed(river[["rain", "melt"]], 3), river["level"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
