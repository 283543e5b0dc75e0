import numpy as np
from engine import run_experiment

X_train, X_test = np.load("train.npy"), np.load("test.npy")
spread = np.concatenate([X_train, X_test]).std(axis=0)  # leak: SPL103
X_train = X_train / spread
X_test = X_test / spread
run_experiment(X_train, X_test)
