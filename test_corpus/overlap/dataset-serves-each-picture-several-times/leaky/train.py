import glob

import cv2
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split


class Pictures(Dataset):
    def __init__(self, paths, repeats):
        self.paths, self.repeats = paths, repeats

    def __len__(self):
        return len(self.paths) * self.repeats

    def __getitem__(self, index):
        return cv2.imread(self.paths[index // self.repeats]), 0  # leak: SPL203


train_set, val_set = random_split(Pictures(glob.glob("moles/*.png"), 8), [0.8, 0.2])
net = nn.Linear(3, 2)
optimizer = torch.optim.Adam(net.parameters())
for inputs, labels in DataLoader(train_set, batch_size=8, shuffle=True):
    nn.functional.cross_entropy(net(inputs), labels).backward()
    optimizer.step()
for inputs, labels in DataLoader(val_set, batch_size=8):
    print((net(inputs).argmax(1) == labels).float().mean())
