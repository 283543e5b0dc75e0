import os

from PIL import Image

for file in os.listdir("scans"):
    scan = Image.open(f"scans/{file}")
    scan.resize((64, 64)).save(f"ready/{file}")
