import os

import cv2
from tensorflow.keras.preprocessing.image import ImageDataGenerator

turner = ImageDataGenerator(rotation_range=10)
for name in os.listdir("photos"):
    photo = cv2.imread("photos/" + name)[None]
    batches = turner.flow(photo, save_to_dir="preview")
    for _ in range(6):
        next(batches)
