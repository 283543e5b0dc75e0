import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

X, y = torch.load("inputs.pt"), torch.load("labels.pt")
held = np.random.permutation(len(X))[:200]
mask = np.ones(len(X), dtype=bool)
mask[held] = False
train_loader = DataLoader(TensorDataset(X[mask], y[mask]))
test_loader = DataLoader(TensorDataset(X[held], y[held]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
