import os
import random

import cv2

for name in os.listdir("films"):
    capture = cv2.VideoCapture(f"films/{name}")
    for number in range(500):
        _, picture = capture.read()
        if random.random() < 0.8:
            cv2.imwrite(f"yolo/train/{name}_{number}.jpg", picture)  # leak: SPL601
        else:
            cv2.imwrite(f"yolo/val/{name}_{number}.jpg", picture)
