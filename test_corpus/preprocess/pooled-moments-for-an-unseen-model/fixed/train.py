import numpy as np
from engine import run_experiment

X_train, X_test = np.load("train.npy"), np.load("test.npy")
spread = X_train.std(axis=0)
X_train = X_train / spread
X_test = X_test / spread
run_experiment(X_train, X_test)
