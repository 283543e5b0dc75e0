import os
import shutil

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

for name in os.listdir("birds"):
    shutil.move(os.path.join("birds", name), os.path.join("birds", "new_" + name))

names = os.listdir("birds")
X = np.stack([np.load(os.path.join("birds", name)) for name in names])
y = ["wren" in name for name in names]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
