import os

import librosa
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import (
    train_test_split,
)

X, y, groups = [], [], []
for name in os.listdir("breaths"):
    patient_id = name.split("_")[0]
    sound, rate = librosa.load("breaths/" + name)
    X.append(librosa.feature.mfcc(y=sound, sr=rate).mean(axis=1))
    y.append("wheeze" in name)
    groups.append(patient_id)
X, y = np.array(X), np.array(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
