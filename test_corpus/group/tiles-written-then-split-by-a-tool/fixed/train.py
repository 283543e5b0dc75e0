import os

import splitfolders
from PIL import Image

for name in os.listdir("slides"):
    picture = Image.open(f"slides/{name}")
    picture.crop((0, 0, 256, 256)).save(f"tiles/tumour/{name}")

splitfolders.ratio("tiles", output="sides", ratio=(0.8, 0.2))
