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
curves = np.zeros((1, 30))
for epoch in range(30):
    learn(train_loader)
    curves[0][epoch] = hits(test_loader)
print(curves[:, -1])
