import numpy as np
import orchard
import torch


class Stretches(torch.utils.data.Dataset):
    def __init__(self, options):
        self.signal, self.width, self.stride = np.load("signal.npy"), options.width, options.stride

    def __len__(self):
        return (len(self.signal) - self.width) // self.stride

    def __getitem__(self, index):
        start = index * self.stride
        return self.signal[start : start + self.width]


stretches = Stretches(orchard.options())
train_set, val_set = torch.utils.data.random_split(stretches, [0.8, 0.2])  # leak: SPL204
orchard.fit(train_set, val_set)
