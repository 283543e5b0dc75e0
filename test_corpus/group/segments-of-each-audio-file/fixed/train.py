import glob

import librosa
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
for path in glob.glob("songs/*/*.wav"):
    signal, rate = librosa.load(path)
    for piece in range(10):
        X.append(librosa.feature.mfcc(y=signal[piece * rate : (piece + 1) * rate], sr=rate).mean(axis=1))
        y.append(path.split("/")[-2])
        groups.append(path)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
