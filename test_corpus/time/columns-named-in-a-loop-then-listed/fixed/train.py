import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
for width in range(5, 60):
    days[f"level_{width}"] = days["close"].rolling(width).mean()
X, y = days[[name for name in days.columns if name != "rose"]], days["rose"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
