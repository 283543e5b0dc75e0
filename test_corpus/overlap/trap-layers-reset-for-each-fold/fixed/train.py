import torch
from sklearn.model_selection import KFold
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset


def cross_validate():
    dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
    model = nn.Sequential(nn.Linear(8, 2))
    for kept, held in KFold(5).split(dataset):
        for layer in model.children():
            if isinstance(layer, nn.Linear):
                layer.reset_parameters()
        for inputs, labels in DataLoader(Subset(dataset, kept)):
            nn.functional.cross_entropy(model(inputs), labels).backward()
        for inputs, labels in DataLoader(Subset(dataset, held)):
            print((model(inputs).argmax(1) == labels).sum())
