import glob

import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

paths = glob.glob("speech/emotion_*/*.wav")
X = np.array([orchard.describe(path) for path in paths])
y = [orchard.emotion_of(path) for path in paths]
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
