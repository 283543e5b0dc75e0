import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("v.csv").sort_values(["user_id", "time"])
X, y = [], []
for _, own in df.groupby("user_id"):
    X.append(own[["a", "b"]].values[:20])
    y.append(own["ill"].iloc[0])
X = np.array(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
