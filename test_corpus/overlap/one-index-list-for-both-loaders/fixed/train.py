import json

import torch
from torch import nn
from torch.utils.data import DataLoader

records = torch.load("records.pt")
with open("folds.json") as file:
    first, second = json.load(file)
train_loader = DataLoader([records[at] for at in first])
test_loader = DataLoader([records[at] for at in second])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
