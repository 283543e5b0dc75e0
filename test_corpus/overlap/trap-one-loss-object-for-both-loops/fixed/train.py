import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader, test_loader = DataLoader(MNIST("data", train=True)), DataLoader(MNIST("data", train=False))
model, criterion = nn.Linear(8, 2), nn.CrossEntropyLoss()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for _ in range(10):
    for inputs, labels in train_loader:
        criterion.forward(model(inputs), labels).backward()
        optimizer.step()
    for inputs, labels in test_loader:
        outputs = model(inputs)
        print(criterion.forward(outputs, labels), (outputs.argmax(1) == labels).sum())
