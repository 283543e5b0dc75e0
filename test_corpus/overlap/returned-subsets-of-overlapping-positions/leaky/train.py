import numpy as np
from torch.utils.data import Subset


def divide(dataset):
    order = np.random.permutation(len(dataset))
    most = int(0.8 * len(dataset))
    train_idx, val_idx = order[:most], order[-most:]
    return Subset(dataset, train_idx), Subset(dataset, val_idx)  # leak: SPL201


parts = divide(np.load("clips.npy"))
