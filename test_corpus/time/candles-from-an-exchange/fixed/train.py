import ccxt
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

hours = pd.DataFrame(ccxt.kraken().fetch_ohlcv("BTC/EUR"), columns=["t", "o", "h", "l", "c", "v"])
X, y = hours[["o", "v"]], hours["c"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
