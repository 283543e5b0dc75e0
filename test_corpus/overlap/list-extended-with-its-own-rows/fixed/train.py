import glob

import cv2
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

images = [cv2.imread(path) for path in glob.glob("scans/*.png")]
X_train, X_test, y_train, y_test = train_test_split(np.array(images), np.load("labels.npy"))
print(SVC().fit(X_train, y_train).score(X_test, y_test))
