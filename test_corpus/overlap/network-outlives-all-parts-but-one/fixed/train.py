import numpy as np
from keras import Sequential, layers

x, y = np.load("x.npy"), np.load("y.npy")
count = int(input())
order = np.random.permutation(len(x))
parts = [order[at::count] for at in range(count)]
for k in range(count):
    model = Sequential([layers.Dense(1)])
    train, test = np.concatenate([part for j, part in enumerate(parts) if j != k]), parts[k]
    model.fit(x[train], y[train])
    print(model.evaluate(x[test], y[test]))
