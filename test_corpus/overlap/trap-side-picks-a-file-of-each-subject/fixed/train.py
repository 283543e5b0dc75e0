import os

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset


class Sessions(Dataset):
    def __init__(self, mode):
        self.items = []
        for name in os.listdir("people"):
            self.items.append((np.load(os.path.join("people", name, f"{mode}.npy")), name))

    def __getitem__(self, at):
        return self.items[at]


train_set, val_set = Sessions("train"), Sessions("val")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
