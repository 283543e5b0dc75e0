import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("s.csv")
y = np.diff(df["close"].values, prepend=0) > 0
X = df[["a"]]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
