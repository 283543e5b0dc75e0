import sys

import numpy as np
from ward import monitors


def stretches(ecg, rhythm):
    pieces, labels = [], []
    for start in range(0, len(ecg) - 500, 500):
        pieces.append(ecg[start : start + 500])
        labels.append(rhythm)
    return pieces, labels


monitors.store(sys.argv[1], monitors.apply(stretches), np.save)
np.save(sys.argv[2], monitors.index())
