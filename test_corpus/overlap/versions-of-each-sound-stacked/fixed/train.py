import glob

import librosa
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def describe(path):
    sound, rate = librosa.load(path)
    return sound


X, y = [], []
for path in glob.glob("sounds/*.wav"):
    X.append(describe(path))
    y.append(path[7])
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
