import numpy as np
from sklearn.svm import SVC

parts = [np.load("monday.npy"), np.load("tuesday.npy"), np.load("friday.npy")]
for fold in range(3):
    held = parts[fold]
    rest = np.concatenate([parts[at] for at in range(3) if at != fold])
    print(SVC().fit(rest[:, 1:], rest[:, 0]).score(held[:, 1:], held[:, 0]))
