import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("p.csv")
labels = []
for i in range(len(df) - 1):
    if df["close"][i + 1] > df["close"][i]:
        labels.append(1)
    else:
        labels.append(0)
labels.append(0)
df["up"] = labels
X, y = df[["close", "volume"]], df["up"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
