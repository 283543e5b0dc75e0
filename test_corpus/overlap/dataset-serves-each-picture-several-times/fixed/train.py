import glob

import cv2
import torch
from sklearn.model_selection import train_test_split
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Pictures(Dataset):
    def __init__(self, paths, repeats):
        self.paths, self.repeats = paths, repeats

    def __len__(self):
        return len(self.paths) * self.repeats

    def __getitem__(self, index):
        return cv2.imread(self.paths[index // self.repeats]), 0


train_paths, val_paths = train_test_split(glob.glob("moles/*.png"))
train_set, val_set = Pictures(train_paths, 8), Pictures(val_paths, 1)
net = nn.Linear(3, 2)
optimizer = torch.optim.Adam(net.parameters())
for inputs, labels in DataLoader(train_set, batch_size=8, shuffle=True):
    nn.functional.cross_entropy(net(inputs), labels).backward()
    optimizer.step()
for inputs, labels in DataLoader(val_set, batch_size=8):
    print((net(inputs).argmax(1) == labels).float().mean())
