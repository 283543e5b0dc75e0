import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

pumps = pd.read_csv("pumps.csv")
conditions = [(pumps.heat > 90) & (pumps.vibration > 4), pumps.heat > 70]
pumps["state"] = np.select(conditions, ["failing", "worn"], default="fine")
X = pumps[["load", "age"]]
y = pumps["state"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
