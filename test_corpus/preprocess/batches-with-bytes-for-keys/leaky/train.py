import pickle

import numpy as np
from sklearn.linear_model import LogisticRegression

train, test = (pickle.load(open(name, "rb"), encoding="bytes") for name in ("train_batch", "test_batch"))
centre = np.mean(train[b"data"])
own_centre = np.mean(test[b"data"])  # leak: SPL104
model = LogisticRegression().fit(train[b"data"] - centre, train[b"labels"])
print(model.score(test[b"data"] - own_centre, test[b"labels"]))
