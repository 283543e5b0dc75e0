from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def read(path):
    sound = np.load(path)
    return sound[:512], path.parent.name


examples = []
with ThreadPoolExecutor() as pool:
    for job in as_completed([pool.submit(read, path) for path in Path("calls").rglob("*.npy")]):
        examples.append(job.result())
X, y = np.array([each[0] for each in examples]), np.array([each[1] for each in examples])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
