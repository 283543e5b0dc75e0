import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

images, kinds = np.load("images.npy"), np.load("kinds.npy")
images = np.append(images, [np.fliplr(image) for image in images], axis=0)  # leak: SPL203
X_train, X_test, y_train, y_test = train_test_split(images, np.resize(kinds, len(images)), random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
