import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("c.csv")
df["missing"] = df.isnull().sum(axis=1)
feats = [c for c in df.columns if c.startswith("f")]
df["mean"] = df[feats].mean(axis=1)
df["std"] = df.iloc[:, 1:-3].std(axis=1)
X, y = df.drop(columns="claim"), df["claim"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
