from collections import deque

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

latest, X, y = deque(maxlen=60), [], []
for row in pd.read_csv("sensor.csv").values:
    latest.append(row[:-1])
    if len(latest) == 60:
        X.append(np.array(latest))
        y.append(row[-1])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL204
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
