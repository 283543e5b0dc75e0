import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

prices = np.load("prices.npy")
early, late = prices[:, :800], prices[:, 800:]
train_loader = DataLoader(TensorDataset(early[:, :-1], early[:, -1]))
test_loader = DataLoader(TensorDataset(late[:, :-1], late[:, -1]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
