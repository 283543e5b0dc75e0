import numpy as np
import torch
from folds import keep_part
from pictures import strong, weak
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, train):
        self.transform = strong if train else weak
        self.pixels = np.load("train.npy")

    def __getitem__(self, at):
        return self.transform(self.pixels[at]), 0


train_set, val_set = Photos(train=True), Photos(train=False)
keep_part(train_set, 0)
keep_part(val_set, 1)
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
