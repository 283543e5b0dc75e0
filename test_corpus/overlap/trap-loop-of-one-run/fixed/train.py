import numpy as np
from keras import Sequential, layers
from sklearn.model_selection import train_test_split

x, y = np.load("x.npy"), np.load("y.npy")
model = Sequential([layers.Dense(1)])
for _ in range(1):
    x_train, x_test, y_train, y_test = train_test_split(x, y)
    model.fit(x_train, y_train)
    print(model.evaluate(x_test, y_test))
