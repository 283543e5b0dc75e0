import numpy as np
import torch
from sklearn.model_selection import train_test_split
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Part(Dataset):
    def __init__(self, X, y, chosen):
        self.X, self.y, self.chosen = X, y, chosen

    def __getitem__(self, at):
        row = self.chosen[at]
        return self.X[row], self.y[row]


X, y = torch.load("inputs.pt"), np.load("labels.npy")
kept, held = train_test_split(range(len(y)), random_state=0)
train_loader, test_loader = DataLoader(Part(X, y, kept)), DataLoader(Part(X, y, held))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
