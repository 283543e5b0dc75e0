import sys

import cv2

video = cv2.VideoCapture(sys.argv[1])
number = 0
while True:
    ok, frame = video.read()
    if not ok:
        break
    cv2.imwrite(f"{sys.argv[2]}/{number}.jpg", frame)
    number += 1
