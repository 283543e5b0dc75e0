import numpy as np
from config import load_settings
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def run(settings):
    signal, width = np.load("motion.npy"), settings.width
    X = np.array([signal[at : at + width] for at in range(0, len(signal) - width, width)])
    X_a, X_b, y_a, y_b = train_test_split(X, np.load("activity.npy"), random_state=0)
    print(SVC().fit(X_a, y_a).score(X_b, y_b))


run(load_settings())
