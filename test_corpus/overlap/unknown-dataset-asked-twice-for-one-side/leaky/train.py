import torch
from poses import PoseDataset
from torch import nn
from torch.utils.data import DataLoader

train_loader = DataLoader(PoseDataset("data", split="val"))
test_loader = DataLoader(PoseDataset("data", split="val"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
