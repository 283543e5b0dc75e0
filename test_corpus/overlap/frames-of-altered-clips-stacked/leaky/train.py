import librosa
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

clips = pd.read_csv("clips.csv")
plain, noisy = pd.DataFrame(columns=["sound"]), pd.DataFrame(columns=["sound"])
for at, path in enumerate(clips.path):
    plain.loc[at] = [librosa.load(path)[0]]
for at, path in enumerate(clips.path):
    noisy.loc[at] = [librosa.load(path)[0] + 0.01]
X = pd.concat([pd.DataFrame(plain["sound"].tolist()), pd.DataFrame(noisy["sound"].tolist())])  # leak: SPL203
X_train, X_test, y_train, y_test = train_test_split(X, pd.read_csv("moods.csv"))
print(SVC().fit(X_train, y_train).score(X_test, y_test))
