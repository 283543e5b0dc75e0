import random

import torch
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset

dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
every = set(range(len(dataset)))
held = random.sample(range(len(dataset)), 200)
kept = list(every - set(held))
train_loader, test_loader = DataLoader(Subset(dataset, kept)), DataLoader(Subset(dataset, held))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
