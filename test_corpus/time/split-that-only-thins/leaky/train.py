import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

load = pd.read_csv("load.csv", parse_dates=["date"]).sort_values("date")
X, y = load[["temperature", "wind"]], load["demand"]
X_past, X_next, y_past, y_next = train_test_split(X, y, shuffle=False)

parts = train_test_split(X_past, y_past, train_size=5000, random_state=0)  # leak: SPL301
X_few = parts[0]
y_few = parts[2]
model = Ridge().fit(X_few, y_few)
print(model.score(parts[1], parts[3]))
