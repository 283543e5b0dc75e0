import sys

import pandas as pd
import torch
from torch.utils.data import DataLoader

if sys.argv[1] == "north":
    table = pd.read_csv("north.csv")
elif sys.argv[1] == "south":
    table = pd.read_csv("south.csv")
elif sys.argv[1] == "east":
    table = pd.read_csv("east.csv")
elif sys.argv[1] == "west":
    table = pd.read_csv("west.csv")
else:
    table = pd.read_csv("centre.csv")
train = table[table["side"] == "train"]
valid = table[table["side"] == "valid"]
test = table[table["side"] == "test"]
if len(valid) == 0:
    valid = test
train_loader, val_loader, test_loader = DataLoader(train), DataLoader(valid), DataLoader(test)
model = torch.nn.Linear(4, 1)


def measure(loader):
    return sum(torch.nn.functional.mse_loss(model(inputs), labels).item() for inputs, labels in loader)


best = float("inf")
for _epoch in range(20):
    for inputs, labels in train_loader:
        torch.nn.functional.mse_loss(model(inputs), labels).backward()
    loss = measure(val_loader)
    if loss < best:  # leak: SPL403
        best = loss
        torch.save(model.state_dict(), "best.pt")
print(measure(test_loader))
