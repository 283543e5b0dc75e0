import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("p.csv")
df["up"] = 0
for i in range(1, len(df)):
    if df["ret"][i] > 0:
        df.loc[i - 1, "up"] = 1
X, y = df[["ret", "volume"]], df["up"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
