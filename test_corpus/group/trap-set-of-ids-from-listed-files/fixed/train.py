import json
import os

from sklearn.model_selection import train_test_split

names = []
for patient in os.listdir("scans"):
    names += os.listdir(f"scans/{patient}")

train_ids, test_ids = train_test_split(sorted({name[:6] for name in names}), random_state=0)
with open("sides.json", "w") as file:
    json.dump([train_ids, test_ids], file)
