import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset

dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
held = np.random.choice(len(dataset), 200, replace=False)
kept = [at for at in range(len(dataset)) if at not in held]
train_loader, test_loader = DataLoader(Subset(dataset, kept)), DataLoader(Subset(dataset, held))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
