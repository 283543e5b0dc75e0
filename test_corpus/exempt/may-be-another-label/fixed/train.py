import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from study import inputs_of

prices = pd.read_csv("prices.csv", index_col="date", parse_dates=True)
prices["in_a_day"] = prices["close"].shift(-1)
prices["in_a_week"] = prices["close"].shift(-5)
X, y = inputs_of(prices), prices["in_a_day"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
