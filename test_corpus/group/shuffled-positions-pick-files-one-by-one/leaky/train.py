import json
import os

import numpy as np

files = []
for patient in os.listdir("scans"):
    for name in os.listdir(f"scans/{patient}"):
        files.append(f"scans/{patient}/{name}")
order = np.random.permutation(len(files))
val_files = [files[at] for at in order[:100]]  # leak: SPL601
train_files = [files[at] for at in order[100:]]
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
