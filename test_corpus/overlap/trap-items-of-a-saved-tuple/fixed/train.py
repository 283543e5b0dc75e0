import pickle

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

with open("sides.pkl", "rb") as file:
    saved = pickle.load(file)
train_loader = DataLoader(TensorDataset(saved[0], saved[1]))
test_loader = DataLoader(TensorDataset(saved[2], saved[3]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
