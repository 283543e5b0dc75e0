import csv
import glob

import cv2

with open("landmarks.csv", "w") as file:
    writer = csv.writer(file)
    for path in glob.glob("films/*/*.mp4"):
        capture = cv2.VideoCapture(path)
        while True:
            ok, frame = capture.read()
            if not ok:
                break
            writer.writerow([path, path.split("/")[1], frame.mean()])
