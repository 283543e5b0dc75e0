import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("icu.csv")
df["HR"] = df.groupby("hadm_id")["HR"].ffill()
X, y, groups = df[["HR"]], df["SepsisLabel"], df["hadm_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
