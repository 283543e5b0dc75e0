import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

paints, surfaces, grip = np.load("paints.npy"), np.load("surfaces.npy"), np.load("grip.npy")
first, second, y = [], [], []
for i in range(len(paints)):
    for j in range(len(surfaces)):
        first.append(paints[i])
        second.append(surfaces[j])
        y.append(grip[i, j])
X_train, X_test, y_train, y_test = train_test_split(np.hstack([first, second]), y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
