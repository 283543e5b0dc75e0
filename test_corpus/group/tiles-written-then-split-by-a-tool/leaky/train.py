import os

import splitfolders
from PIL import Image

for name in os.listdir("slides"):
    picture = Image.open(f"slides/{name}")
    for left in range(0, 2048, 256):
        picture.crop((left, 0, left + 256, 256)).save(f"tiles/tumour/{left}_{name}")

splitfolders.ratio("tiles", output="sides", ratio=(0.8, 0.2))  # leak: SPL601
