import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

bars = pd.read_csv("bars.csv")
fast, slow = bars["price"].ewm(span=5).mean(), bars["price"].ewm(span=20).mean()
crossings = bars[(fast > slow) & (fast.shift(1) < slow.shift(1))]
X, y = crossings[["volume", "spread"]], crossings["profit"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
