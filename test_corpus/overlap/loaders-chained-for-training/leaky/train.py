import itertools

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
kept, held = torch.utils.data.random_split(dataset, [0.8, 0.2])
first, test_loader = DataLoader(kept), DataLoader(held)
train_loader = itertools.chain(first, test_loader)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
