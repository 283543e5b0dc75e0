import os

import nibabel
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, filled = np.zeros((1200, 64, 64)), 0
for name in os.listdir("mri"):
    volume = nibabel.load(f"mri/{name}").get_fdata()
    for plane in range(40):
        X[filled] = volume[:, :, plane]
        filled += 1

X_a, X_b, y_a, y_b = train_test_split(X, np.load("tumour.npy"), random_state=0)  # leak: SPL601
print(SVC().fit(X_a, y_a).score(X_b, y_b))
