import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

reviews = [{"words": line.split(), "fold": np.random.randint(10)} for line in open("reviews.txt")]
train, test = [], []
for review in reviews:
    lengths = [len(word) for word in review["words"]]
    if review["fold"] == 0:
        test.append(lengths)
    else:
        train.append(lengths)
fitted, checked = train_test_split(np.array(train), random_state=0)
model = SVC().fit(fitted[:, 1:], fitted[:, 0])
print(model.score(checked[:, 1:], checked[:, 0]))
print(model.predict(np.array(test)[:, 1:]))
