import numpy as np
from fitting import learn


class Pairs:
    def __init__(self):
        self.inputs, self.labels = np.load("inputs.npy"), np.load("labels.npy")

    def get_train(self):
        count = len(self.inputs)
        return self.inputs[: int(0.8 * count)], self.labels[: int(0.8 * count)]

    def get_validation(self):
        count = len(self.inputs)
        return self.inputs[int(0.8 * count) :], self.labels[int(0.8 * count) :]


pairs = Pairs()
X_train, y_train = pairs.get_train()
X_test, y_test = pairs.get_validation()
learn(X_train, y_train).judge(X_test, y_test)
