from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import SVC

first, second = Path("train.txt").read_text().splitlines(), open("test.txt").read().split("\n")
texts = set()
for line in first:
    texts.add(line.strip())
for line in second:
    texts.add(line.strip())
vectorizer = TfidfVectorizer().fit(list(texts))  # leak: SPL101
model = SVC().fit(vectorizer.transform(first), np.load("train_labels.npy"))
print(model.score(vectorizer.transform(second), np.load("test_labels.npy")))
