import numpy as np
from keras import Sequential, layers

x, y = np.load("x.npy"), np.load("y.npy")
count = int(input())
order = np.random.permutation(len(x))
parts = [order[at::count] for at in range(count)]
model = Sequential([layers.Dense(1)])
for k in range(count):
    train, test = np.concatenate([part for j, part in enumerate(parts) if j != k]), parts[k]
    model.fit(x[train], y[train])  # leak: SPL201
    print(model.evaluate(x[test], y[test]))
