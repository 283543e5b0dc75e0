import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import MNIST

train_set, test_set = random_split(MNIST("data"), [0.8, 0.2])
train_loader, test_loader = DataLoader(train_set), DataLoader(test_set)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    inputs.requires_grad = True
    nn.functional.cross_entropy(model(inputs), labels).backward()
    print(inputs.grad.abs().max())
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
