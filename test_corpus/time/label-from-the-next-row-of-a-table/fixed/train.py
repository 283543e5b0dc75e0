import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
for at in range(len(days) - 1):
    days.at[at, "rose"] = days.iloc[at + 1]["close"] > days.iloc[at]["close"]
X, y = days[["volume", "spread"]], days["rose"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
