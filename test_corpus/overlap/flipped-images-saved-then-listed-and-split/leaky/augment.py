import os

import cv2

for name in os.listdir("photos"):
    image = cv2.imread(os.path.join("photos", name))
    cv2.imwrite(os.path.join("ready", name), image)
    cv2.imwrite(os.path.join("ready", "flipped_" + name), cv2.flip(image, 1))  # leak: SPL203
