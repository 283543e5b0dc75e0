import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader

table = pd.read_csv("clips.csv")
clips = [(row.features, row.label, row.site) for row in table.itertuples()]
far = {"oslo", "lima"}
train_loader = DataLoader([(x, y) for x, y, site in clips])
test_loader = DataLoader([(x, y) for x, y, site in clips if site in far])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
