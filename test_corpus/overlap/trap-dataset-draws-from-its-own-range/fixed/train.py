import random

import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Crops(Dataset):
    def __init__(self, low, high):
        self.X, self.y, self.low, self.high = np.load("inputs.npy"), np.load("labels.npy"), low, high

    def __getitem__(self, _):
        row = random.randint(self.low, self.high)
        return self.X[row], self.y[row]


train_loader, test_loader = DataLoader(Crops(0, 799)), DataLoader(Crops(800, 999))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
