import json
from pathlib import Path

from sklearn.model_selection import train_test_split

records = []
for path in Path("sounds").rglob("*.wav"):
    records.append({"path": path, "label": path.stem.split("_")[0]})
train_records, val_records = train_test_split(records)
json.dump({"train": train_records, "val": val_records}, open("sides.json", "w"))
