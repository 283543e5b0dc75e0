import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

batches = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
net = nn.Linear(784, 10)
optimizer = torch.optim.Adam(net.parameters())
for images, digits in batches:
    loss = nn.functional.cross_entropy(net(images), digits)  # leak: SPL201
    loss.backward()
    optimizer.step()

hits = 0
for images, digits in batches:
    hits += (net(images).argmax(1) == digits).sum()
print(hits / len(test_loader.dataset))
