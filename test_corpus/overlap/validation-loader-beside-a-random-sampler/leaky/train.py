import torch
from torch import nn
from torch.utils.data import DataLoader
from torch.utils.data.sampler import RandomSampler

first, second = torch.load("first.pt"), torch.load("second.pt")
train_loader = DataLoader(first, sampler=RandomSampler(list(range(len(first)))))
test_loader = DataLoader(first)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
