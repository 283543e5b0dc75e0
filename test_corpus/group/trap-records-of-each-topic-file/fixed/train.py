import json
import os

from sklearn.model_selection import train_test_split

records = []
for file in os.listdir("topics"):
    for line in open(f"topics/{file}").read().split("\n"):
        records.append({"text": line[2:], "answer": line[0]})
train_records, val_records = train_test_split(records)
json.dump({"train": train_records, "val": val_records}, open("sides.json", "w"))
