import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Part(Dataset):
    def __init__(self, skipped, size):
        self.X, self.y = np.load("inputs.npy"), np.load("labels.npy")
        self.skipped, self.size = skipped, size

    def __len__(self):
        return self.size

    def __getitem__(self, at):
        return self.X[self.skipped + at], self.y[self.skipped + at]


train_loader, test_loader = DataLoader(Part(0, 800)), DataLoader(Part(800, 200))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
