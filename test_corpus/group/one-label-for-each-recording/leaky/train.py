import os

import librosa
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = [], []
for name in os.listdir("birds"):
    sound, rate = librosa.load(f"birds/{name}")
    label = name[0]
    spectra = librosa.feature.mfcc(y=sound, sr=rate).T
    X.append(spectra)
    y.extend([label] * len(spectra))

X_a, X_b, y_a, y_b = train_test_split(np.vstack(X), np.array(y), random_state=0)  # leak: SPL601
print(SVC().fit(X_a, y_a).score(X_b, y_b))
