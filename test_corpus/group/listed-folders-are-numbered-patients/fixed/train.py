import json
from pathlib import Path

from sklearn.model_selection import train_test_split

files = []
for folder in Path("scans").glob("patient*"):
    files.append(folder / "front.png")
train_files, val_files = train_test_split(files)
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
