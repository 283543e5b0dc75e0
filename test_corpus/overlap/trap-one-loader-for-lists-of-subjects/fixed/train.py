import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def read(subjects):
    trials = [np.load(f"subject{subject}.npy") for subject in subjects]
    both = np.concatenate(trials)
    return DataLoader(TensorDataset(both[:, 1:], both[:, 0]))


every = np.arange(1, 10)
train_loader, test_loader = read(every[:-2]), read(every[-2:])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
