import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

cases = pd.read_csv("cases.csv")
X, y = [], []
for _, case in cases.iterrows():
    print((cases["time"] < case["time"]).sum())
    X.append([case["age"], case["dose"]])
    y.append(case["event"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
