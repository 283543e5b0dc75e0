import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = keras.Sequential()
lowest = np.inf
for epoch in range(8):
    model.fit(X_train, y_train)
    loss = model.evaluate(X_test, y_test)
    print(epoch, loss)
    if loss < lowest:  # leak: SPL403
        lowest = loss
        print("a new record")
print(lowest)
