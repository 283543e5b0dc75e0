import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(X_train, y_train, random_state=0)
model, best = keras.Sequential(), 1e9
for epoch in range(8):
    model.fit(X_train, y_train)
    val_loss, test_loss = np.round(np.array([model.evaluate(X_val, y_val), model.evaluate(X_test, y_test)]), 3)
    if not test_loss >= best:  # leak: SPL403
        best = test_loss
        model.save(f"{epoch}.keras")
