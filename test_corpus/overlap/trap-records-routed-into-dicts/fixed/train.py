import json

import torch
from torch import nn
from torch.utils.data import DataLoader

kept, held = {}, {}
with open("records.json") as file:
    for record in json.load(file):
        if record["is_seen"]:
            kept[record["id"]] = (record["x"], record["y"])
        else:
            held[record["id"]] = (record["x"], record["y"])
train_loader, test_loader = DataLoader(list(kept.values())), DataLoader(list(held.values()))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
