import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

images, kinds = np.load("images.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(images, np.resize(kinds, len(images)), random_state=0)
X_train = np.append(X_train, [np.fliplr(image) for image in X_train], axis=0)
y_train = np.resize(y_train, len(X_train))
print(SVC().fit(X_train, y_train).score(X_test, y_test))
