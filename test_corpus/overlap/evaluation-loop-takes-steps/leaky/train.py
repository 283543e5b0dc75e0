import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
model.eval()
correct = 0
for inputs, labels in test_loader:
    outputs = model(inputs)  # leak: SPL201
    nn.functional.cross_entropy(outputs, labels).backward()
    optimizer.step()
    correct += (outputs.argmax(1) == labels).sum()
print(correct)
