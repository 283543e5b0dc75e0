import json

from sklearn.model_selection import train_test_split
from taggers import Tagger

records = json.load(open("records.json"))
word_ids = {}
for record in records:
    for word in record["words"]:
        if word not in word_ids:
            word_ids[word] = len(word_ids)  # leak: SPL101
encoded = [[word_ids[word] for word in record["words"]] for record in records]
train, test = train_test_split(encoded)
print(Tagger().fit(train).score(test))
