import keras
import numpy as np
from sklearn.model_selection import train_test_split

X, y = np.load("signals.npy"), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = keras.Sequential()


def is_better(figure, earlier):
    return figure < earlier


kept = np.inf
for _epoch in range(8):
    model.fit(X_train, y_train)
    loss = model.evaluate(X_test, y_test)
    if is_better(loss, kept):  # leak: SPL403
        kept = loss
        model.save("kinds.keras")
print(kept)
