from sklearn.svm import SVC

lines = open("clicks.txt").readlines()
by_user = {}
for line in lines:
    if line[1] in by_user:
        by_user[line[1]].append(line)
    else:
        by_user[line[1]] = [line]
train, test = [], []
for own in by_user.values():
    train.extend(own[:-1])
    test.append(own[-1])
model = SVC().fit([line[1:] for line in train], [line[0] for line in train])
print(model.score([line[1:] for line in test], [line[0] for line in test]))
