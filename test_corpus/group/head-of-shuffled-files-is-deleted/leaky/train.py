import json
import os
import random

files = []
for patient in os.listdir("scans"):
    for name in os.listdir(f"scans/{patient}"):
        files.append(f"scans/{patient}/{name}")
random.shuffle(files)
val_files = files[:100]  # leak: SPL601
del files[:100]
json.dump({"train": files, "val": val_files}, open("sides.json", "w"))
