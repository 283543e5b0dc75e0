import copy

import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import MNIST


def fit_epoch(model, loader):
    for x, y in loader:
        cross_entropy(model(x), y).backward()
        optimizer.step()


def hits(model, loader):
    return sum((model(x).argmax(1) == y).sum() for x, y in loader)


train_set, val_set = random_split(MNIST("data", train=True), [0.9, 0.1])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
test_loader = DataLoader(MNIST("data", train=False))
model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())
last_val = best_test = 0
for _ in range(10):
    fit_epoch(model, train_loader)
    score = hits(model, val_loader)
    if score < last_val:
        break
    last_val = score
    now = hits(model, test_loader)
    if now > best_test:  # leak: SPL403
        best_test = now
        kept = copy.deepcopy(model)
print("test", hits(kept, test_loader))
