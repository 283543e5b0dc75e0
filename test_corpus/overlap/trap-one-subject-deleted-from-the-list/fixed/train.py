import numpy as np
from sklearn.svm import SVC

subjects = []
for number in range(15):
    subjects.append(np.load(f"{number}.npy"))
for held in range(15):
    train = np.concatenate(np.delete(subjects, held, 0))
    test = subjects[held]
    print(SVC().fit(train[:, 1:], train[:, 0]).score(test[:, 1:], test[:, 0]))
