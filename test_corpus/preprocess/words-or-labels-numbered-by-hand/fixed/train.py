import json

from sklearn.model_selection import train_test_split
from taggers import Tagger

records = json.load(open("records.json"))
label_ids = {}
for record in records:
    for label in record["labels"]:
        if label not in label_ids:
            label_ids[label] = len(label_ids)
encoded = [[label_ids[label] for label in record["labels"]] for record in records]
train, test = train_test_split(encoded)
print(Tagger().fit(train).score(test))
