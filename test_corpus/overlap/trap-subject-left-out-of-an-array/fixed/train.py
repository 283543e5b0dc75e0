import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

trials, answers = np.load("trials.npy"), np.load("labels.npy")
for held in range(9):
    X, y = np.delete(trials, held, axis=0), np.delete(answers, held, axis=0)
    train_loader = DataLoader(TensorDataset(torch.tensor(X), torch.tensor(y)))
    test_loader = DataLoader(TensorDataset(torch.tensor(trials[held]), torch.tensor(answers[held])))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
