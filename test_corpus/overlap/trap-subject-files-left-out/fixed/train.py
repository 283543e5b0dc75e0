import glob

import numpy as np
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Trials(Dataset):
    def __init__(self, paths):
        self.X = np.concatenate([np.load(path)["x"] for path in paths])
        self.y = np.concatenate([np.load(path)["y"] for path in paths])

    def __getitem__(self, at):
        return self.X[at], self.y[at]


paths = sorted(glob.glob("subjects/*.npz"))
for held in paths:
    others = paths.copy()
    others.remove(held)
    train_loader, test_loader = DataLoader(Trials(others)), DataLoader(Trials([held]))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
