import glob

import keras
import numpy as np
from sklearn.metrics import accuracy_score

inputs, labels = np.load("x_val.npy"), np.load("y_val.npy")
results = {}
for path in glob.glob("runs/*.h5"):
    model = keras.models.load_model(path)
    results[path] = accuracy_score(labels, model.predict(inputs).argmax(1))
best = max(results, key=results.get)
print(best, results[best])
