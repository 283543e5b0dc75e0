import json

import torch
from torch.utils.data import DataLoader

with open("numbers.json") as file:
    numbers = json.load(file)


def encoded(side):
    with open(f"{side}.txt") as lines:
        return [([numbers.get(word, 1) for word in line.split()], line[0]) for line in lines]


net = torch.nn.Linear(3, 2)
first, second, third = "train", "val", "test"
train_loader = DataLoader(encoded(first))
val_loader = DataLoader(encoded(second))
test_loader = DataLoader(encoded(third))


def measure(loader):
    return sum((net(inputs) == truth).sum().item() for inputs, truth in loader)


best = 0
for _epoch in range(20):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    hits = measure(val_loader)
    if hits > best:
        best = hits
        torch.save(net.state_dict(), "best.pt")
print(measure(test_loader))
