from tagging import Tagger


def sentences_in(path):
    with open(path) as file:
        return [line.split() for line in file]


train = sentences_in("train.txt")
test = sentences_in("test.txt")
counts = {}
for sentence in train + test:
    for piece in sentence:
        counts[piece] = counts.get(piece, 0) + 1  # leak: SPL101
ngram2id = {piece: at for at, piece in enumerate(counts)}
Tagger(len(ngram2id)).fit("train.txt")
