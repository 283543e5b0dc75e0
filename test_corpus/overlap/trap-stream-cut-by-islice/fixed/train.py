import itertools

import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader

rows = [(row.x, row.y) for row in pd.read_csv("rows.csv").itertuples()]
train_loader = DataLoader(list(itertools.islice(rows, 800)))
test_loader = DataLoader(list(itertools.islice(rows, 800, None)))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
