import numpy as np
import orchard
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def random_blobs(count):
    centres = orchard.centres(3)
    return np.repeat(centres, count, axis=0) + np.random.normal(size=(3 * count, 2))


X_train, X_test, y_train, y_test = train_test_split(random_blobs(50), np.arange(150) // 50)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
