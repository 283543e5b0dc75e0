import json
from pathlib import Path

from sklearn.model_selection import train_test_split

records = [{"patient_id": path.stem, "label": path.parent.name} for path in Path("films").rglob("*.png")]
train_records, val_records = train_test_split(records)
json.dump({"train": train_records, "val": val_records}, open("sides.json", "w"))
