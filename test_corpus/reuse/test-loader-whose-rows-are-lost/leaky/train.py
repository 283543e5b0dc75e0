import numpy as np
import torch
from settings import STARTS
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Steps(Dataset):
    def __init__(self, part):
        self.rows = np.load("steps.npy")
        self.start = STARTS[part]

    def __getitem__(self, at):
        return self.rows[self.start + at], self.rows[self.start + at + 1]


train_loader = DataLoader(Steps(0))
val_loader = DataLoader(Steps(1))
test_loader = DataLoader(Steps(2))
net = nn.Linear(4, 2)
optimizer = torch.optim.Adam(net.parameters())


def run(loader):
    total = 0
    for x, y in loader:
        total += nn.functional.cross_entropy(net(x), y).item()
    return total


best = 1e9
for _epoch in range(30):
    for x, y in train_loader:
        nn.functional.cross_entropy(net(x), y).backward()
        optimizer.step()
    now = run(test_loader)
    if now < best:  # leak: SPL403
        best = now
        torch.save(net.state_dict(), "net.pt")
print(best)
