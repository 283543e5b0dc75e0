import csv
import json

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import SVC

heads, bodies, stances, others, answers = [], [], [], [], []
with open("train.csv") as file:
    for row in csv.DictReader(file):
        heads.append(row["head"])
        bodies.append(row["body"])
        stances.append(row["stance"])
for line in open("test.jsonl"):
    record = json.loads(line)
    others.append(record["head"])
    answers.append(record["stance"])
vectorizer = TfidfVectorizer().fit(heads + bodies + others)  # leak: SPL101
model = SVC().fit(vectorizer.transform(heads), stances)
print(model.score(vectorizer.transform(others), answers))
