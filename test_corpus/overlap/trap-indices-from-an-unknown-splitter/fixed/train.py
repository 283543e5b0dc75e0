import pandas as pd
import scaffolds
import torch
from torch import nn
from torch.utils.data import DataLoader

table = pd.read_csv("molecules.csv")
points = [(row.features, row.label) for row in table.itertuples()]
result = scaffolds.partition(table["smiles"])
train_loader = DataLoader([points[at] for at in list(result[-2])])
test_loader = DataLoader([points[at] for at in list(result[-1])])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
