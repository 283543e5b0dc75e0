import json

import torch
from torch import nn
from torch.utils.data import DataLoader

sides = {"train": [], "test": []}
with open("captions.json") as file:
    for record in json.load(file)["images"]:
        sides[record["split"]].append((record["pixels"], record["label"]))
train_loader, test_loader = DataLoader(sides["train"]), DataLoader(sides["test"])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
