import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("har.csv")
print(df.groupby(["subject", "Activity"]).size())
X, y, groups = df.drop(columns=["subject", "Activity"]), df["Activity"], df["subject"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
