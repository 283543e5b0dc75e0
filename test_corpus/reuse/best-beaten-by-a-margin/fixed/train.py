import numpy as np
import torch
from network import Net
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

model = Net()
optimizer = torch.optim.Adam(model.parameters())


def learn(loader):
    for images, labels in loader:
        torch.nn.functional.cross_entropy(model(images), labels).backward()
        optimizer.step()


def hits(loader):
    return np.sum([(model(images).argmax(1) == labels).sum().item() for images, labels in loader])


train_loader = DataLoader(ImageFolder("birds/train"))
test_loader = DataLoader(ImageFolder("birds/test"))
val_loader = DataLoader(ImageFolder("birds/val"))
best = 0
for epoch in range(30):
    learn(train_loader)
    count = hits(val_loader)
    if count - best > 2:
        best, best_epoch = count, epoch
print(best_epoch, best)
