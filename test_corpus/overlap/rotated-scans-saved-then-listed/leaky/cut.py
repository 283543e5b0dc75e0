import os

from PIL import Image

for file in os.listdir("scans"):
    scan = Image.open(f"scans/{file}")
    for angle in range(0, 360, 30):
        scan.rotate(angle).save(f"ready/{angle}_{file}")  # leak: SPL203
