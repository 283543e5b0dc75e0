import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

names = ["old", "new"]
loaded = []
for at in range(len(names)):
    loaded.append(np.load(f"{names[at]}.npy"))
old, new = tuple(loaded)
train, test = train_test_split(np.vstack((old, new)))
print(SVC().fit(train[:, :-1], train[:, -1]).score(test[:, :-1], test[:, -1]))
