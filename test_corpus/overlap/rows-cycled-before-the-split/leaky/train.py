import json

from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

with open("rare.jsonl") as file:
    rare = [json.loads(line) for line in file]
with open("common.jsonl") as file:
    common = [json.loads(line) for line in file.readlines()]
rare = [rare[at % len(rare)] for at in range(len(common))]  # leak: SPL203
train, test = train_test_split(rare + common)
model = SVC().fit([row["x"] for row in train], [row["y"] for row in train])
print(model.score([row["x"] for row in test], [row["y"] for row in test]))
