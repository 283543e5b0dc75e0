import numpy as np
import torch
from sklearn.model_selection import train_test_split
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

X, y = np.load("inputs.npy"), np.load("labels.npy")
first, second = np.loadtxt("a.txt", dtype=int), np.loadtxt("b.txt", dtype=int)
kept, _ = train_test_split(first)
train_loader = DataLoader(TensorDataset(X[kept], y[kept]))
test_loader = DataLoader(TensorDataset(X[second], y[second]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
