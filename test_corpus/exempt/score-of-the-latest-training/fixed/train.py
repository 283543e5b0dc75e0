import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("X.npy"), np.load("y.npy")
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(X, y)
X_erased, X_retained, y_erased, y_retained = train_test_split(X, y, test_size=0.9)
model.fit(X_retained, y_retained)
print(model.evaluate(X_retained, y_retained))
