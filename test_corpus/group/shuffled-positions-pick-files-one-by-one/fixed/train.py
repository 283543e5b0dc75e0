import json
import os

import numpy as np

files = []
for patient in os.listdir("scans"):
    files.append(f"scans/{patient}/volume.nii")
order = np.random.permutation(len(files))
val_files = [files[at] for at in order[:100]]
train_files = [files[at] for at in order[100:]]
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
