import torch
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


def fit_epoch(net, loader):
    optimiser = torch.optim.SGD(net.parameters(), lr=0.1)
    for images, digits in loader:
        torch.nn.functional.cross_entropy(net(images), digits).backward()
        optimiser.step()


def error_of(net, loader):
    total = 0
    for images, digits in loader:
        total += torch.nn.functional.cross_entropy(net(images), digits).item()
    return total


train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
net = torch.nn.Linear(784, 10)
for (images, digits), (unseen, answers) in zip(train_loader, test_loader):
    with torch.no_grad():
        watched = torch.nn.functional.cross_entropy(net(unseen), answers)
    (torch.nn.functional.cross_entropy(net(images), digits) + 0 * watched).backward()
print(error_of(net, test_loader))
