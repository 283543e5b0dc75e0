import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
names = [name for name in days.columns if name != "rose"]
for ahead in range(1, 60):
    days[f"close_in_{ahead}"] = days["close"].shift(-ahead)
X, y = days[names], days["rose"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
