import os
from itertools import chain

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

by_bird = {bird: [f"songs/{bird}/{name}" for name in os.listdir(f"songs/{bird}")] for bird in os.listdir("songs")}
paths = list(chain(by_bird["wren"], by_bird["wren"]))  # leak: SPL203
X = np.stack([np.load(path) for path in paths])
y = [path.split("/")[1] for path in paths]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
