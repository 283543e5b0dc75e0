import glob

import numpy as np
from sklearn.linear_model import LogisticRegression


def states(folder):
    rows = np.concatenate([np.load(path + "/states.npy")[:, 0] for path in glob.glob(folder)])
    return rows - rows.mean(axis=0)  # leak: SPL103


def side(rows, number):
    order = np.random.default_rng(0).permutation(len(rows))
    cut = int(0.6 * len(rows))
    return rows[[order[:cut], order[cut:]][number]]


model = LogisticRegression().fit(side(states("runs/*"), 0), np.load("first.npy"))
print(model.score(side(states("runs/*"), 1), np.load("second.npy")))
