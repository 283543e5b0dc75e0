import os

import torch
from pictures import read
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, mode):
        folder = "photos/val" if mode == "val" else "photos/train"
        self.paths = []
        for name in os.listdir(folder):
            if name.endswith(".png"):
                self.paths.append(os.path.join(folder, name))

    def __getitem__(self, at):
        return read(self.paths[at]), int(self.paths[at][-5])


train_set, val_set = Photos("train"), Photos("val")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
