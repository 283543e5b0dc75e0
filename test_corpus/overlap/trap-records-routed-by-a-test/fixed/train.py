import json

import torch
from torch import nn
from torch.utils.data import DataLoader

with open("records.json") as file:
    records = json.load(file)
kept, held = [], []
for record in records:
    if record["year"] < 2020:
        kept.append((record["x"], record["y"]))
    else:
        held.append((record["x"], record["y"]))
train_loader, test_loader = DataLoader(kept), DataLoader(held)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
