import json

import torch
from torch import nn
from torch.utils.data import DataLoader

with open("records.json") as file:
    records = [(each["x"], each["y"], each["fold"]) for each in json.load(file)]
train_loader = DataLoader([each[:2] for each in filter(lambda each: each[2] != 0, records)])
test_loader = DataLoader([each[:2] for each in filter(lambda each: each[2] == 0, records)])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
