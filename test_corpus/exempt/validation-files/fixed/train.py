import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_set = ImageFolder("birds/train/photos")
test_set = ImageFolder("birds/val/photos")
model = nn.Linear(64, 10)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
best = 0
for epoch in range(20):
    for images, labels in DataLoader(train_set):
        nn.functional.cross_entropy(model(images), labels).backward()
        optimizer.step()
    correct = 0
    for images, labels in DataLoader(test_set):
        correct += (model(images).argmax(1) == labels).sum().item()
    if correct > best:
        best = correct
        torch.save(model.state_dict(), f"best-{epoch}.pt")
