import numpy as np
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

X, y = np.load("inputs.npy"), np.load("labels.npy")
chunks = np.array_split(np.random.permutation(len(X)), 5)
for fold in range(5):
    held = chunks[fold]
    kept = np.concatenate([chunks[other] for other in range(5) if other != fold])
    train_loader = DataLoader(TensorDataset(X[kept], y[kept]))
    test_loader = DataLoader(TensorDataset(X[held], y[held]))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
