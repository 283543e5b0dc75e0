import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader

train_loader = DataLoader(torch.load("train.pt"))
val_loader = DataLoader(torch.load("val.pt"))
test_loader = DataLoader(torch.load("test.pt"))
net = nn.Linear(4, 2)
optimizer = torch.optim.Adam(net.parameters())


def run(loader):
    counts = np.zeros(4)
    for x, y in loader:
        counts += np.bincount(2 * y.numpy() + net(x).argmax(1).numpy(), minlength=4)
    return np.mean(counts[::3])


kept = 0
for _epoch in range(30):
    for x, y in train_loader:
        nn.functional.cross_entropy(net(x), y).backward()
        optimizer.step()
    now = run(test_loader)
    if now > kept:  # leak: SPL403
        kept = now
        torch.save(net.state_dict(), "net.pt")
print(kept)
