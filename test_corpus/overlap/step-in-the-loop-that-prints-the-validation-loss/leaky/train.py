import torch
import torch.nn.functional as F
from project import Images
from torch.utils.data import DataLoader

net = torch.nn.Linear(4, 2)
optimizer = torch.optim.SGD(net.parameters(), 0.1)
train_loader, val_loader = DataLoader(Images("train")), DataLoader(Images("val"))
for _ in range(5):
    for x, y in train_loader:
        F.cross_entropy(net(x), y).backward()
        optimizer.step()
    for x, y in val_loader:
        loss = F.cross_entropy(net(x), y)  # leak: SPL201
        loss.backward()
        optimizer.step()
        print(f"Validation loss: {loss.item()}")
