import os
import sys

from PIL import Image

for name in os.listdir(sys.argv[1]):
    picture = Image.open(os.path.join(sys.argv[1], name))
    for angle in range(0, 360, 30):
        picture.rotate(angle).save(f"{sys.argv[2]}/{angle}_{name}.png")
