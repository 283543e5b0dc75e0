import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def fold_data(count, held, X, y):
    size = X.shape[0] // count
    X_train, y_train = None, None
    for part in range(count):
        rows = slice(part * size, (part + 1) * size)
        X_part, y_part = X[rows, :], y[rows]
        if part == held:
            X_valid, y_valid = X_part, y_part
        elif X_train is None:
            X_train, y_train = X_part, y_part
        else:
            X_train, y_train = torch.cat((X_train, X_part), 0), torch.cat((y_train, y_part), 0)
    return X_train, y_train, X_valid, y_valid


X, y = torch.load("inputs.pt"), torch.load("labels.pt")
for fold in range(5):
    X_train, y_train, X_valid, y_valid = fold_data(5, fold, X, y)
    train_loader = DataLoader(TensorDataset(X_train, y_train))
    test_loader = DataLoader(TensorDataset(X_valid, y_valid))
    model = nn.Linear(8, 2)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()
    for inputs, labels in test_loader:
        print((model(inputs).argmax(1) == labels).sum())
