import torch
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset


def fold_loaders(dataset, fold, folds):
    size = len(dataset) // folds
    held = list(range(fold * size, (fold + 1) * size))
    rest = list(range(0, fold * size)) + list(range((fold + 1) * size, len(dataset)))
    return DataLoader(Subset(dataset, rest)), DataLoader(Subset(dataset, held))


dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
model = nn.Linear(8, 2)
for fold in range(5):
    train_loader, val_loader = fold_loaders(dataset, fold, 5)
    for inputs, labels in train_loader:
        nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    for inputs, labels in val_loader:
        print((model(inputs).argmax(1) == labels).sum())
