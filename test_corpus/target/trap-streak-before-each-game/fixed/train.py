import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("g.csv")
streak, streaks = 0, []
for won in df["won"]:
    if won == 1:
        streaks.append(streak)
        streak += 1
    else:
        streaks.append(streak)
        streak = 0
df["streak"] = streaks
X, y = df[["streak", "home"]], df["won"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
