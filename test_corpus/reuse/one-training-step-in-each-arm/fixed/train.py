import sys

import torch
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

half_precision = len(sys.argv) > 1
train_loader, val_loader, test_loader = (DataLoader(ImageFolder(name)) for name in ("train", "val", "test"))
model = torch.nn.Linear(64, 5)


def loss_on(x, y):
    return torch.nn.functional.cross_entropy(model(x), y)


def evaluate(loader):
    if half_precision:
        return sum(loss_on(x.half(), y) for x, y in loader)
    return 0


best = 1e9
for _ in range(20):
    for x, y in train_loader:
        if half_precision:
            loss_on(x.half(), y).backward()
        else:
            loss_on(x, y).backward()
    loss = evaluate(val_loader)
    if loss < best:
        best = loss
        torch.save(model.state_dict(), "best.pt")
print(evaluate(test_loader))
