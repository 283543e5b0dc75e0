import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


def fit_epoch(model, loader, optimizer):
    for x, y in loader:
        cross_entropy(model(x), y).backward()
        optimizer.step()


def hits(model, loader):
    return sum((model(x).argmax(1) == y).sum() for x, y in loader)


def main():
    train_loader = DataLoader(MNIST("data", train=True))
    test_loader = DataLoader(MNIST("data", train=False))
    model = torch.nn.Linear(784, 10)
    optimizer = torch.optim.Adam(model.parameters())
    schedule = torch.optim.lr_scheduler.StepLR(optimizer, 3)
    for _ in range(10):
        fit_epoch(model, train_loader, optimizer)
        score = hits(model, test_loader)
        if isinstance(schedule, torch.optim.lr_scheduler.ReduceLROnPlateau):
            schedule.step(score)
        else:
            schedule.step()
    print(score)


main()
