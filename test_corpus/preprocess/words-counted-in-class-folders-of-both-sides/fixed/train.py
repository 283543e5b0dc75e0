import os
import pickle
from collections import Counter

import numpy as np
from sklearn.naive_bayes import MultinomialNB

counts = Counter()
for side in ("train",):
    for mood in ("happy", "sad"):
        folder = os.path.join("letters", side, mood)
        for name in os.listdir(folder):
            with open(os.path.join(folder, name)) as letter:
                counts.update(letter.read().split())

with open("words.pkl", "wb") as out:
    pickle.dump([word for word, _ in counts.most_common(5000)], out)

model = MultinomialNB().fit(np.load("bags.npy"), np.load("moods.npy"))
