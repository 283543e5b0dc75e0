import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("c.csv")
df["loan"] = df["loan"].fillna("none")
df = pd.get_dummies(df)
X, y = df.drop(columns="loan_status"), df["loan_status"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
