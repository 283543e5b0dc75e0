import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X = []
for number in range(1000):
    signal = np.load(f"run{number}.npy")
    at = np.random.randint(0, 100000)
    X.append(signal[at : at + 1024])

X_a, X_b, y_a, y_b = train_test_split(np.array(X), np.load("fault.npy"), random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
