import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def beside(series, offsets):
    return pd.concat([series.shift(-offset) for offset in offsets], axis=1)


river = pd.read_csv("river.csv", index_col="date", parse_dates=True)
X, y = beside(river["rain"], range(-30, 1)), river["level"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
