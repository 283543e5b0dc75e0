import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

images, features, start = np.load("images.npy"), [], 0
while start < len(images):
    end = min(start + 64, len(images))
    features.extend(images[start:end].mean(axis=1))
    start = end
X_train, X_test, y_train, y_test = train_test_split(np.array(features), np.load("labels.npy"))
print(SVC().fit(X_train, y_train).score(X_test, y_test))
