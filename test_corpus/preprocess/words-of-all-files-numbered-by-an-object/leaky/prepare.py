from tagging import Tagger


class Numbering:
    def __init__(self, entries):
        self.places = {}
        for entry in entries:
            self.places[entry] = len(self.places)  # leak: SPL101


def words_in(paths):
    seen = set()
    for path in paths:
        with open(path) as file:
            for line in file:
                for word in line.split():
                    seen.add(word)
    return sorted(seen)


vocab = Numbering(words_in(["train.txt", "test.txt"]))
Tagger(len(vocab.places)).fit("train.txt")
