import random

from sklearn.svm import SVC

lines = open("clicks.txt").readlines()
test = random.sample(lines, 100)
train = set(lines)
model = SVC().fit([line[1:] for line in train], [line[0] for line in train])  # leak: SPL201
print(model.score([line[1:] for line in test], [line[0] for line in test]))
