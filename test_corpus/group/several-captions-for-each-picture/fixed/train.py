import json

import orchard
from sklearn.model_selection import train_test_split

with open("pictures.json") as file:
    pictures = json.load(file)
pairs = []
for picture in pictures:
    pairs.append((picture["path"], picture["captions"]))
train_pairs, val_pairs = train_test_split(pairs)
orchard.fit(train_pairs, val_pairs)
