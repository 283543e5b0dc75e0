import numpy as np


def room_for(masks):
    size = np.max(masks)
    return np.zeros(size + 1)
