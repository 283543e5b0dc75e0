import numpy as np


def fit_warp(corners):
    before = np.float32(corners)
    wanted = np.array([[0, 0], [0, 1], [1, 1]])
    bias = np.ones((before.shape[0], 1))
    left = np.hstack([before, bias])
    right = np.hstack([wanted, bias])
    return np.linalg.lstsq(left, right)[0]
