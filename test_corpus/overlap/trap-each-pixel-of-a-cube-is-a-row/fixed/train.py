import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

cube, spectra = np.load("cube.npy"), []
for down in range(cube.shape[0]):
    for across in range(cube.shape[1]):
        spectra.append(cube[down, across, :])

X_a, X_b, y_a, y_b = train_test_split(np.array(spectra), np.load("cover.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
