import glob

import librosa
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("a/*.wav"):
    signal, rate = librosa.load(path)
    feats = []
    for k in range(4):
        feats.append(signal[k * rate : (k + 1) * rate].std())
    X.append(feats)
    y.append(path[:3])
X = np.vstack(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
