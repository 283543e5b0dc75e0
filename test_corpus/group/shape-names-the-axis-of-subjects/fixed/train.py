import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

waves, y = np.load("waves.npy"), np.load("moods.npy")
n_subjects, n_trials, width = waves.shape
X = waves.mean(axis=1)
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
