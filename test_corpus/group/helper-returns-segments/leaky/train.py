import librosa
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def segments(path):
    audio, sr = librosa.load(path)
    out = []
    for start in range(0, len(audio) - sr, sr):
        out.append(librosa.feature.mfcc(y=audio[start : start + sr], sr=sr).mean(axis=1))
    return out


meta = pd.read_csv("meta.csv")
X, y, groups = [], [], []
for _, row in meta.iterrows():
    parts = segments(row["path"])
    X.extend(parts)
    y.extend([row["label"]] * len(parts))
    groups += [row["path"]] * len(parts)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
