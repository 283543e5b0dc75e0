import pandas as pd
from sklearn.svm import SVR

table = pd.read_csv("plant.csv", index_col="day", parse_dates=True).sort_index()
readings = table[["heat", "flow"]]
X = readings - readings.rolling(5).mean().shift(1)
y = table["yield"]
print(SVR().fit(X[:900], y[:900]).score(X[900:], y[900:]))
