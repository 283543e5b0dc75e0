import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset


class Histories(Dataset):
    def __init__(self, mode):
        self.histories = np.load("train.npy")
        self.mode = mode

    def __getitem__(self, at):
        history = self.histories[at]
        if self.mode == "train":
            return history[:-2], history[-2]
        return history[:-1], history[-1]


train_set, val_set = Histories("train"), Histories("val")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
