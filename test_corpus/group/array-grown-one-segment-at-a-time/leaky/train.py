import os

import librosa
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X = np.empty((0, 900))
for name in os.listdir("calls"):
    sound, rate = librosa.load(f"calls/{name}")
    for at in range(0, len(sound), 900):
        X = np.vstack([X, sound[at : at + 900]])

X_a, X_b, y_a, y_b = train_test_split(X, np.load("kind.npy"), random_state=0)  # leak: SPL601
print(SVC().fit(X_a, y_a).score(X_b, y_b))
