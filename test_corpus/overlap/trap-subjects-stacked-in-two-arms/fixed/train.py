import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

X, y = np.empty((0, 8)), np.empty(0)
for subject in range(20):
    trials, answers = np.load(f"x{subject}.npy"), np.load(f"y{subject}.npy")
    if subject == int(input()):
        X_held, y_held = trials, answers
    else:
        X, y = np.concatenate((X, trials)), np.concatenate((y, answers))
train_loader, test_loader = DataLoader(TensorDataset(X, y)), DataLoader(TensorDataset(X_held, y_held))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
