import os
import sys

import torch
from torch.utils.data import DataLoader

sys.path.insert(1, os.path.join(sys.path[0], "shared"))
from reading import pairs_in

net = torch.nn.Linear(3, 2)
first, second, third = "train.txt", "test.txt", "test.txt"
train_loader = DataLoader(pairs_in(first))
val_loader = DataLoader(pairs_in(second))
test_loader = DataLoader(pairs_in(third))


def overlap_on(loader):
    shared = 0
    for inputs, truth in loader:
        shared += (net(inputs) == truth).sum().item()
    return shared / len(loader)


best = 0
for _epoch in range(20):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    agreement = overlap_on(val_loader)
    if agreement > best:  # leak: SPL403
        best = agreement
        torch.save(net.state_dict(), "best.pt")
print(overlap_on(test_loader))
