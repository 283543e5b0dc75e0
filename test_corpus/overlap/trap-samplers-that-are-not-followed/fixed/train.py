import sampling
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
train_loader = DataLoader(dataset, sampler=sampling.Episodes("base"))
test_loader = DataLoader(dataset, sampler=sampling.Episodes("novel"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
