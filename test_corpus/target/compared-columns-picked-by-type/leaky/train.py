import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("s.csv")
df["hit"] = df["revenue"].gt(df["budget"].mul(2)).astype(int)  # leak: SPL502
X = df.select_dtypes("number").drop(columns="hit")
y = df["hit"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
