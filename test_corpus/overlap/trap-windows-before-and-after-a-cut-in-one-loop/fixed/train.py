import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader

series = np.loadtxt("traffic.txt")
train_loader = DataLoader([(series[at : at + 24], series[at + 24]) for at in range(len(series) - 200)])
test_loader = DataLoader([(series[at : at + 24], series[at + 24]) for at in range(len(series) - 200, len(series) - 24)])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
