import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

groups = pd.read_csv("rows.csv").groupby("split")
first, second = groups.get_group("train"), groups.get_group("test")
train_loader = DataLoader(TensorDataset(first[["a", "b"]].values, first["y"].values))
test_loader = DataLoader(TensorDataset(second[["a", "b"]].values, second["y"].values))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
