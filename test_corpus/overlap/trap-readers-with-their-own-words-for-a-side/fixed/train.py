import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import EMNIST, SVHN, CocoDetection, VOCSegmentation


def fit_epoch(model, loader):
    for x, y in loader:
        cross_entropy(model(x), y).backward()
        optimizer.step()


def hits(model, loader):
    return sum((model(x).argmax(1) == y).sum() for x, y in loader)


model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())

for first, second in [
    (VOCSegmentation("data", image_set="train"), VOCSegmentation("data", image_set="val")),
    (SVHN("data", "train"), SVHN("data", "test")),
    (EMNIST("data", "letters", train=True), EMNIST("data", "letters", train=False)),
    (CocoDetection("images", "spring.json"), CocoDetection("images", "summer.json")),
]:
    train_loader, val_loader = DataLoader(first), DataLoader(second)
    fit_epoch(model, train_loader)
    print(hits(model, val_loader))
