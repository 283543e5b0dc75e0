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


photos_train_loader = DataLoader(ImageFolder("photos"))
sketches_train_loader = DataLoader(ImageFolder("sketches"))
sketches_test_loader = DataLoader(ImageFolder("sketches"))
record = 0
for epoch in range(30):
    learn(photos_train_loader)
    count = hits(photos_train_loader)
    if count > record:
        record = count
    print(epoch, record)
