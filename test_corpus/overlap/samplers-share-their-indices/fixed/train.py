import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, SubsetRandomSampler
from torchvision.datasets import CIFAR10

plain, augmented = CIFAR10("data", train=True), CIFAR10("data", train=True, transform=torch.flip)
indices = list(range(len(plain)))
cut = int(np.floor(0.1 * len(plain)))
np.random.shuffle(indices)
train_loader = DataLoader(augmented, sampler=SubsetRandomSampler(indices[cut:]))
test_loader = DataLoader(plain, sampler=SubsetRandomSampler(indices[:cut]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
