import glob

import librosa
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

paths = glob.glob("a/*.wav")
train_paths, test_paths = train_test_split(paths, random_state=0)


def load(files):
    X, y = [], []
    for path in files:
        signal, rate = librosa.load(path)
        for k in range(10):
            X.append(signal[k * 100 : (k + 1) * 100])
            y.append(path[:3])
    return np.array(X), np.array(y)


model = LogisticRegression().fit(*load(train_paths))
print(model.score(*load(test_paths)))
