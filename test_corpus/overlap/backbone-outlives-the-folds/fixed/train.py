import keras
import numpy as np
from sklearn.model_selection import KFold

inputs, labels = np.load("inputs.npy"), np.load("labels.npy")
backbone = keras.applications.ResNet50(include_top=False)
for first, second in KFold(5).split(inputs):
    backbone = keras.applications.ResNet50(include_top=False)
    model = keras.Sequential([backbone, keras.layers.Dense(2)])
    model.fit(inputs[first], labels[first])
    print(model.evaluate(inputs[second], labels[second]))
