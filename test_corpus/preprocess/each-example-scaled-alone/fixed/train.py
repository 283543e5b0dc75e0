from glob import glob

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from tensorflow import keras

gestures = []
for path in sorted(glob("gestures/*.csv")):
    gestures.append(StandardScaler().fit_transform(pd.read_csv(path).to_numpy()))
X = np.stack(gestures)
X_train, X_test, y_train, y_test = train_test_split(X, np.load("labels.npy"), random_state=0)
model = keras.models.load_model("untrained.keras")
model.fit(X_train, y_train)
print(model.evaluate(X_test, y_test))
