import os

import torch
from pictures import FIRST, SECOND, read, strong, weak
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, train):
        if train:
            self.transform = strong
            wanted = FIRST
        else:
            self.transform = weak
            wanted = SECOND
        self.names = [name for name in os.listdir("photos") if name.split("_")[0] in wanted]

    def __getitem__(self, at):
        return self.transform(read(self.names[at])), int(self.names[at][-5])


train_set, val_set = Photos(train=True), Photos(train=False)
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
