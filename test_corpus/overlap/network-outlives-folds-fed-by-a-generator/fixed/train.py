import keras
import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import KFold


def batches(rows, size):
    count = len(rows) // size + 1
    for at in range(count):
        if at < count - 1:
            yield rows[at * size : (at + 1) * size, :]
        else:
            yield rows[len(rows) // size * size :, :]


X, y = np.load("tweets.npy"), np.load("labels.npy")
for kept, held in KFold(10).split(X):
    model = keras.Sequential([keras.layers.Dense(1)])
    both = np.hstack((X[kept], y[kept].reshape((len(kept), 1))))
    for batch in batches(both, 32):
        model.train_on_batch(batch[:, :50], batch[:, 50])
    print(f1_score(y[held], model.predict_on_batch(X[held])))
