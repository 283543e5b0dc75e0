import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("wine.csv")
df["good"] = 0
for i in range(len(df)):
    if df["quality"][i] > 6:
        df.loc[i, "good"] = 1
X = df.drop(["good", "quality"], axis=1)
y = df["good"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
