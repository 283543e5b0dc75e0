import keras
import numpy as np
from sklearn.model_selection import KFold

inputs, labels = np.load("inputs.npy"), np.load("labels.npy")
backbone = keras.applications.ResNet50(include_top=False)
for first, second in KFold(5).split(inputs):
    model = keras.Sequential([backbone, keras.layers.Dense(2)])
    model.fit(inputs[first], labels[first])  # leak: SPL201
    print(model.evaluate(inputs[second], labels[second]))
