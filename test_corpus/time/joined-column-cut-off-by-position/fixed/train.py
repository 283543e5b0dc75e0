import pandas as pd
from sklearn.linear_model import Ridge

weather = pd.read_csv("weather.csv", index_col="day", parse_dates=True)
level = pd.read_csv("river.csv", index_col="day", parse_dates=True)["level"].bfill()
table = weather.join(level)
X, y = table.iloc[:, :-1], table.iloc[:, -1]
cut = int(0.8 * len(table))
print(Ridge().fit(X[:cut], y[:cut]).score(X[cut:], y[cut:]))
