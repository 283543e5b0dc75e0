import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder


def fit(train_loader, val_loader):
    model = nn.Linear(8, 2)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for inputs, labels in train_loader:
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
        optimizer.step()
    for inputs, labels in val_loader:
        print(nn.functional.cross_entropy(model(inputs), labels))


most, rest = random_split(ImageFolder("leaves"), [0.8, 0.2])
fit(DataLoader(most, shuffle=True), DataLoader(most))
