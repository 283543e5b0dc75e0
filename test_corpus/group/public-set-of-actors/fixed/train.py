import glob

import librosa
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupShuffleSplit

paths = glob.glob("ravdess/*/*.wav")
X = np.array([librosa.feature.mfcc(y=librosa.load(path)[0]).mean(axis=1) for path in paths])
y = np.array([path[-18:-16] for path in paths])
train, test = next(GroupShuffleSplit().split(X, y, [path[-6:-4] for path in paths]))
X_train, X_test, y_train, y_test = X[train], X[test], y[train], y[test]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
