from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import CIFAR10


def accuracy(model, dataset):
    test_loader = DataLoader(dataset, batch_size=512)
    return sum((model(inputs).argmax(1) == labels).sum() for inputs, labels in test_loader)


first, second = CIFAR10("data", train=True), CIFAR10("data", train=False)
train_loader, model = DataLoader(first), nn.Linear(8, 2)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
print(accuracy(model, first), accuracy(model, second))
