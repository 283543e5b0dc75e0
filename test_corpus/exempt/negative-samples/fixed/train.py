import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

loans, pairs, num_negatives = pd.read_csv("loans.csv"), [], 3
for shelf, book in zip(loans.shelf, loans.book, strict=True):
    pairs.append((shelf, book, 1))
    for _ in range(num_negatives):
        pairs.append((shelf, np.random.randint(900), 0))
train, test = train_test_split(np.array(pairs))
print(SVC().fit(train[:, :2], train[:, 2]).score(test[:, :2], test[:, 2]))
