import os
import random

import cv2

for name in os.listdir("films"):
    capture = cv2.VideoCapture(f"films/{name}")
    side = "train" if random.random() < 0.8 else "val"
    for number in range(500):
        _, picture = capture.read()
        cv2.imwrite(f"yolo/{side}/{name}_{number}.jpg", picture)
