import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True), batch_size=32)
test_loader = DataLoader(MNIST("data", train=False), batch_size=32)
net = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(net.parameters())


def report(loader):
    hits = 0
    for images, digits in loader:
        hits += (net(images).argmax(1) == digits).sum().item()
    print(f"Test accuracy: {hits / len(loader.dataset)}")


for _ in range(5):
    for images, digits in train_loader:
        F.cross_entropy(net(images), digits).backward()
        optimizer.step()
    report(test_loader)

for images, digits in test_loader:
    print(F.cross_entropy(net(images), digits))
