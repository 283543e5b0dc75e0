import glob

import cv2
import numpy as np
from tensorflow import keras


def batches(paths):
    while True:
        for batch in range(len(paths) // 8):
            images = np.array([cv2.imread(paths[batch * 8 + at]) for at in range(8)])
            yield images, images


frames = glob.glob("frames/*.png")
train_files, test_files = frames[:900], frames[900:]
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(batches(train_files))
print(model.evaluate(batches(test_files)))
