import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from toolkit import AffineTransform

X_train, X_test, y_train, y_test = train_test_split(np.load("shots.npy"), np.load("yields.npy"), random_state=0)
for_training = AffineTransform(offset=X_train.mean(axis=0))
for_testing = AffineTransform(offset=X_test.mean(axis=0))  # leak: SPL104
model = Ridge().fit(for_training(X_train), y_train)
print(model.score(for_testing(X_test), y_test))
