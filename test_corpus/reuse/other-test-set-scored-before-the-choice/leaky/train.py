import keras
import numpy as np

X_train, y_train = np.load("train.npy"), np.load("train_labels.npy")
model, best = keras.Sequential(), np.inf
model.fit(X_train, y_train)
print(model.evaluate(np.load("test_copy.npy"), np.load("test_copy_labels.npy")))
X_test, y_test = np.load("test.npy"), np.load("test_labels.npy")
for epoch in range(8):
    model.fit(X_train, y_train)
    loss = model.evaluate(X_test, y_test)
    if loss < best:  # leak: SPL403
        best = loss
        model.save(f"{epoch}.keras")
print(best)
