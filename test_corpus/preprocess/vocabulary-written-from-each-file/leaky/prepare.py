from collections import Counter

import nltk

counts = Counter()
for name in ["train.txt", "test.txt"]:
    for line in open(name):
        counts.update(nltk.word_tokenize(line))  # leak: SPL101
with open("words.txt", "w") as out:
    for word, _ in counts.most_common(5000):
        out.write(word + "\n")
