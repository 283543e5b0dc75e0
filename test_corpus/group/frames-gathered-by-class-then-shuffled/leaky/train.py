import glob
import pickle
import random
from collections import defaultdict

import cv2

by_class = defaultdict(list)
for path in glob.glob("films/*/*.mp4"):
    capture, label = cv2.VideoCapture(path), path[6]
    for _ in range(50):
        by_class[label].append(capture.read()[1])
train_pictures, test_pictures = [], []
for pictures in by_class.values():
    random.shuffle(pictures)
    count = int(0.8 * len(pictures))
    train_pictures += pictures[:count]  # leak: SPL601
    test_pictures += pictures[count:]
pickle.dump({"train": train_pictures, "test": test_pictures}, open("sides.pkl", "wb"))
