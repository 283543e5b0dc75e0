from torch.utils.data import DataLoader, Subset
from torchvision.datasets import CIFAR10


def datasets():
    train_set, val_set = CIFAR10("data", train=True), CIFAR10("data", train=True)
    return train_set, val_set


first, second = datasets()
train_loader = DataLoader(Subset(first, range(45000)))
val_loader = DataLoader(Subset(second, range(45000, 50000)))
