import glob

import nibabel as nib
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("scans/*.nii"):
    X.append(nib.load(path).get_fdata().transpose(2, 0, 1))
    y.append(nib.load(path + ".mask").get_fdata().transpose(2, 0, 1))
X_train, X_test, y_train, y_test = train_test_split(np.concatenate(X), np.concatenate(y))  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
