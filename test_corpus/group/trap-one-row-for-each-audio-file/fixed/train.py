import os

import librosa
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for folder in os.listdir("genres"):
    for name in os.listdir(os.path.join("genres", folder)):
        signal, rate = librosa.load(os.path.join("genres", folder, name))
        row = []
        for band in librosa.feature.mfcc(y=signal, sr=rate):
            row.append(band.mean())
        X.append(row)
        y.append(folder)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
