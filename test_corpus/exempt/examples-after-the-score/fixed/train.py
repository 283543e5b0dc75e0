import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


def fit_epoch(model, loader):
    for x, y in loader:
        cross_entropy(model(x), y).backward()
        optimizer.step()


def hits(model, loader):
    return sum((model(x).argmax(1) == y).sum() for x, y in loader)


train_set = MNIST("data", train=True)
train_loader = DataLoader(train_set)
test_loader = DataLoader(MNIST("data", train=False))
model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())
fit_epoch(model, train_loader)
print(hits(model, test_loader))

test_loader = DataLoader(train_set, shuffle=True)
images, _ = next(iter(test_loader))
print(model(images).softmax(1))
