import json

import orchard
from sklearn.model_selection import train_test_split

with open("pictures.json") as file:
    pictures = json.load(file)
pairs = []
for picture in pictures:
    for caption in picture["captions"]:
        pairs.append((picture["path"], caption))
train_pairs, val_pairs = train_test_split(pairs)  # leak: SPL601
orchard.fit(train_pairs, val_pairs)
