import os
import random

import cv2

for name in os.listdir("films"):
    capture = cv2.VideoCapture(f"films/{name}")
    draw = random.random()
    for number in range(500):
        _, picture = capture.read()
        if draw < 0.8:
            cv2.imwrite(f"yolo/train/{name}_{number}.jpg", picture)
        else:
            cv2.imwrite(f"yolo/val/{name}_{number}.jpg", picture)
