import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

train_set, val_set = random_split(ImageFolder("leaves"), [0.8, 0.2])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = nn.Linear(64, 4)
optimizer = torch.optim.Adam(model.parameters())
for _ in range(9):
    for images, classes in train_loader:
        nn.functional.cross_entropy(model(images), classes).backward()
        optimizer.step()
    total = 0
    for images, classes in val_loader:
        loss = nn.functional.cross_entropy(model(images), classes)
        total += loss.item()
    val_loss = total / len(val_loader)
    print(val_loss)
