import json
import os
import random

files = []
for patient in os.listdir("scans"):
    files.append(f"scans/{patient}/volume.nii")
random.shuffle(files)
val_files = files[:100]
del files[:100]
json.dump({"train": files, "val": val_files}, open("sides.json", "w"))
