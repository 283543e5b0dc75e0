import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("games.csv")
results = []
for _, row in df.iterrows():
    if row["home_goals"] > row["away_goals"]:
        results.append("H")  # leak: SPL502
    elif row["home_goals"] < row["away_goals"]:
        results.append("A")
    else:
        results.append("D")
df["result"] = results
X = df[["home_goals", "away_goals", "shots"]]
y = df["result"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
