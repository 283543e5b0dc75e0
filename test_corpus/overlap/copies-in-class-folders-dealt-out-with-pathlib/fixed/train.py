import pathlib
import random
import shutil

import cv2

for path in pathlib.Path("raw").glob("*/*.png"):
    image = cv2.imread(path)
    cv2.imwrite(f"out/{path.parent.name}/{path.name}", image)
for folder in pathlib.Path("out").iterdir():
    files = list(folder.glob("*.png"))
    random.shuffle(files)
    train_files, val_files = files[:80], files[80:]
    for file in train_files:
        shutil.copy(file, f"train/{folder.name}/{file.name}")
    for file in val_files:
        shutil.copy(file, f"val/{folder.name}/{file.name}")
