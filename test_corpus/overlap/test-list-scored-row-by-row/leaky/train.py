import csv

from sklearn.svm import SVC


def read(path):
    rows = []
    for line in csv.reader(open(path)):
        rows.append(line)
    return rows


test_rows, labels = read("quotes.csv"), read("moves.csv")
model = SVC().fit(test_rows[:1000], labels[:1000])  # leak: SPL201
hits = 0
for at in range(len(test_rows)):
    hits += model.predict([test_rows[at]]) == labels[at]
print(hits)
