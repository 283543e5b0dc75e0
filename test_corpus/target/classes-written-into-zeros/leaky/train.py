import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

air = pd.read_csv("air.csv")
y = np.zeros(len(air))
y[air["dust"] > 50] = 1
y[air["ozone"] > 120] = 2  # leak: SPL502
X = air[["dust", "ozone", "wind"]]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
