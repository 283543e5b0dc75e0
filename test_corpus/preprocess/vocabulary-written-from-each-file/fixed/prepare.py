from collections import Counter

import nltk

counts = Counter()
for name in ["train.txt"]:
    for line in open(name):
        counts.update(nltk.word_tokenize(line))
with open("words.txt", "w") as out:
    for word, _ in counts.most_common(5000):
        out.write(word + "\n")
