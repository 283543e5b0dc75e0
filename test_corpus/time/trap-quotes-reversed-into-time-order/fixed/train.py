import pandas_datareader as web
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = web.DataReader("SPY", "stooq")[::-1]
df["trend"] = df["Close"].rolling(5).mean().shift(1)
X_train, X_test, y_train, y_test = train_test_split(df[["trend"]], df["Close"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
