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
best_val = best_test = 0
for _ in range(10):
    fit_epoch(model, train_loader)
    score = hits(model, val_loader)
    if score > best_val:
        best_val = score
        torch.save(model.state_dict(), "best.pt")
    best_test = max(best_test, hits(model, test_loader))
model.load_state_dict(torch.load("best.pt"))
print("test", hits(model, test_loader), "oracle", best_test)
