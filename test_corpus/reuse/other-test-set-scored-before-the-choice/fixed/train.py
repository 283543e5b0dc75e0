import keras
import numpy as np

X_train, y_train = np.load("train.npy"), np.load("train_labels.npy")
model, best = keras.Sequential(), np.inf
model.fit(X_train, y_train)
X_test, y_test = np.load("test.npy"), np.load("test_labels.npy")
for epoch in range(8):
    model.fit(X_train, y_train)
    loss = model.evaluate(X_test, y_test)
    if loss < best:
        best = loss
        model.save(f"{epoch}.keras")
print(model.evaluate(np.load("final_test.npy"), np.load("final_test_labels.npy")))
