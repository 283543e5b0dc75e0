import csv
from itertools import islice

from sklearn.svm import SVC

rows = csv.reader(open("rows.csv"))
train = list(islice(rows, 800))
test = list(islice(rows, 200))
model = SVC().fit([row[:-1] for row in train], [row[-1] for row in train])
print(model.score([row[:-1] for row in test], [row[-1] for row in test]))
