import glob

import numpy as np
import orchard
import torch


class Planes(torch.utils.data.Dataset):
    def __init__(self, depth):
        self.files, self.depth = sorted(glob.glob("data/*.npy")), depth

    def __len__(self):
        return len(self.files) * self.depth

    def __getitem__(self, index):
        file_index, slice_index = divmod(index, self.depth)
        return np.load(self.files[file_index])[slice_index]


train_set, val_set = torch.utils.data.random_split(Planes(64), [0.8, 0.2])  # leak: SPL601
orchard.fit(train_set, val_set)
