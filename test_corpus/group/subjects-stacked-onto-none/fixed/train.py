import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X = y = None
for number in range(12):
    archive = np.load(f"eeg/shard_{number}.npz")
    X = archive["x"] if X is None else np.concatenate([X, archive["x"]])
    y = archive["y"] if y is None else np.concatenate([y, archive["y"]])

X_a, X_b, y_a, y_b = train_test_split(X, y, random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
