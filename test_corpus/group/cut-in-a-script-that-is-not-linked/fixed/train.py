import sys

import numpy as np
from sklearn.model_selection import GroupShuffleSplit
from sklearn.svm import SVC

ecg = np.load(sys.argv[3])
y = np.load(sys.argv[4])
beds = np.load(sys.argv[5])
train, test = next(GroupShuffleSplit(n_splits=1).split(ecg, y, groups=beds))
print(SVC().fit(ecg[train], y[train]).score(ecg[test], y[test]))
