import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

trials = [np.load(f"subject{number}.npy") for number in range(9)]
answers = [np.load(f"labels{number}.npy") for number in range(9)]
for held in range(9):
    X = np.concatenate([trials[other] for other in range(9) if other != held])
    y = np.concatenate([answers[other] for other in range(9) if other != held])
    train_loader = DataLoader(TensorDataset(torch.tensor(X), torch.tensor(y)))
    test_loader = DataLoader(TensorDataset(torch.tensor(trials[held]), torch.tensor(answers[held])))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
