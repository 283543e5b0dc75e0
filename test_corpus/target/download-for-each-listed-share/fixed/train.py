import pandas as pd
import yfinance as yf
from sklearn.ensemble import RandomForestClassifier

tables = []
for share in pd.read_csv("shares.csv")["symbol"]:
    prices = yf.download(share)
    prices["change"] = prices["Close"].pct_change()
    prices["up"] = prices["change"].shift(-1) > 0
    tables.append(prices)
days = pd.concat(tables)
X, y = days[["change", "Volume"]], days["up"]
cut = int(0.8 * len(X))
X_train, X_test, y_train, y_test = X[:cut], X[cut:], y[:cut], y[cut:]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
