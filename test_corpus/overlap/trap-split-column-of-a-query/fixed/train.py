import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

table = pd.read_csv("rows.csv")


def loader(part):
    rows = table.query("split == @part")
    return DataLoader(TensorDataset(rows[["a", "b"]].values, rows["y"].values))


train_loader, test_loader = loader("train"), loader("test")
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
