import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def volatility(series, days):
    return series.pct_change().rolling(days).std()  # leak: SPL502


quotes = pd.read_csv("quotes.csv")
quotes["vol"] = volatility(quotes["close"], 10)
y = volatility(quotes["close"], 10) > 0.02
X = quotes[["vol", "volume"]]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
