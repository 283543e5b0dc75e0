import numpy as np
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

subjects = np.loadtxt("subjects.txt")
trials = {subject: np.load(f"{subject}.npy") for subject in range(1, len(subjects))}
for held in trials:
    X = np.concatenate([value for subject, value in trials.items() if subject != held])
    train_loader = DataLoader(TensorDataset(X[:, 1:], X[:, 0]))
    test_loader = DataLoader(TensorDataset(trials[held][:, 1:], trials[held][:, 0]))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
