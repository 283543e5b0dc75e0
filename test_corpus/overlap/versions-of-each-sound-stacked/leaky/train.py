import glob

import librosa
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def describe(path):
    sound, rate = librosa.load(path)
    return np.vstack([sound, librosa.effects.pitch_shift(sound, sr=rate, n_steps=2)])


X, y = [], []
for path in glob.glob("sounds/*.wav"):
    for values in describe(path):
        X.append(values)  # leak: SPL203
        y.append(path[7])
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
