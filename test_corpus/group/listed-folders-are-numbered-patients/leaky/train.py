import json
from pathlib import Path

from sklearn.model_selection import train_test_split

files = []
for folder in Path("scans").glob("patient*"):
    for path in folder.glob("*.png"):
        files.append(path)
train_files, val_files = train_test_split(files)  # leak: SPL601
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
