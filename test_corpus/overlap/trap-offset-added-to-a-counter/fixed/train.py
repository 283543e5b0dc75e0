import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader

X, y = np.load("inputs.npy"), np.load("labels.npy")
train_loader = DataLoader([(X[at], y[at]) for at in range(800)])
test_loader = DataLoader([(X[800 + at], y[800 + at]) for at in range(200)])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
