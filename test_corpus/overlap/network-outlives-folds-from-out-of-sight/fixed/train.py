import torch
from scans import loaders_of
from torch import nn

for fold in range(5):
    net = nn.Linear(64, 2)
    optimizer = torch.optim.Adam(net.parameters())
    train_loader, val_loader = loaders_of(fold)
    for x, y in train_loader:
        nn.functional.cross_entropy(net(x), y).backward()
        optimizer.step()
    for x, y in val_loader:
        print(nn.functional.cross_entropy(net(x), y))
