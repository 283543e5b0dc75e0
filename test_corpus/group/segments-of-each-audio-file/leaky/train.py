import glob

import librosa
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y, groups = [], [], []
for path in glob.glob("songs/*/*.wav"):
    signal, rate = librosa.load(path)
    for piece in range(10):
        X.append(librosa.feature.mfcc(y=signal[piece * rate : (piece + 1) * rate], sr=rate).mean(axis=1))
        y.append(path.split("/")[-2])
        groups.append(path)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
