import os

import librosa
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

per_file = []
for name in os.listdir("calls"):
    sound, rate = librosa.load(f"calls/{name}")
    per_file.append([sound[at : at + 900].std() for at in range(0, len(sound), 900)])

X = []
for item in per_file:
    X.append(item)

X_a, X_b, y_a, y_b = train_test_split(np.array(X), np.load("kind.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
