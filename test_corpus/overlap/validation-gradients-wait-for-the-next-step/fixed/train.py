import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader = DataLoader(ImageFolder("moths/train"))
val_loader = DataLoader(ImageFolder("moths/val"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)


def go_through(loader, learns):
    total = 0
    for inputs, labels in loader:
        loss = nn.functional.cross_entropy(model(inputs), labels)
        if learns:
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        total += loss.item()
    return total


for _ in range(5):
    go_through(train_loader, True)
    print(go_through(val_loader, False))
