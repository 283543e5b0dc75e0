import numpy as np


def describe(signal, levels):
    return [np.quantile(signal.values, level) for level in levels]
