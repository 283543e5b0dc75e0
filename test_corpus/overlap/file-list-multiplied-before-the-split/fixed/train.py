import glob

import cv2
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

sick, healthy = glob.glob("sick/*.png"), glob.glob("healthy/*.png")
paths = healthy + sick
X = np.array([cv2.imread(path) for path in paths])
X_train, X_test, y_train, y_test = train_test_split(X, ["sick" in path for path in paths])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
