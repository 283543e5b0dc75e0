import glob
from pathlib import Path

import cv2

for path in glob.glob("films/*.mp4"):
    capture = cv2.VideoCapture(path)
    for count in range(100):
        cv2.imwrite(f"stills/{Path(path).stem}/{count}.jpg", capture.read()[1])
