import glob
import sys
from pathlib import Path

import cv2

for path in glob.glob(sys.argv[1] + "/*.mp4"):
    capture = cv2.VideoCapture(path)
    for count in range(500):
        ok, picture = capture.read()
        cv2.imwrite(f"{sys.argv[2]}/{Path(path).stem}_{count}.jpg", picture)
