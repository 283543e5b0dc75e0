import numpy as np
import torch
from sklearn.metrics import accuracy_score
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader, test_loader = DataLoader(MNIST("data", train=True)), DataLoader(MNIST("data", train=False))
accuracies = np.zeros((5, 20))
for run in range(5):
    model = torch.nn.Linear(8, 2)
    for epoch in range(20):
        for inputs, labels in train_loader:
            torch.nn.functional.cross_entropy(model(inputs), labels).backward()
        for inputs, labels in test_loader:
            accuracy = accuracy_score(labels, model(inputs).argmax(1))
        accuracies[run, epoch] = accuracy
print(accuracies[:, -1].mean())
