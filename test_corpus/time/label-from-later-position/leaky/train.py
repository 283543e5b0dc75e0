import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

bars = pd.read_csv("bars.csv")
close = bars["close"].values
y = (close[1:] > close[:-1]).astype(int)
X = bars[["open", "volume"]].values[:-1]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
