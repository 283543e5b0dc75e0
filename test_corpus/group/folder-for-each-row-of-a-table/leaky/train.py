import os

import numpy as np
import pandas as pd
import pydicom
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    train_test_split,
)

X, y, groups = [], [], []
for _, row in pd.read_csv("outcomes.csv").iterrows():
    place = f"series/{row['code']}/flair"
    for name in os.listdir(place):
        X.append(pydicom.dcmread(os.path.join(place, name)).pixel_array.ravel())
        y.append(row["outcome"])
        groups.append(row["code"])
X, y = np.array(X), np.array(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
