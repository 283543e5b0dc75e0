import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader


def stretch(series, first, last):
    steps = (last - first, *series.shape[1:])
    return np.lib.stride_tricks.as_strided(series, shape=steps)


series = torch.tensor(np.load("sensor.npy"))
train_set, val_set = stretch(series, 0, 800), stretch(series, 800, 1000)
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = nn.Linear(8, 8)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for batch in train_loader:
    nn.functional.mse_loss(model(batch), batch).backward()
    optimizer.step()
for batch in val_loader:
    print(nn.functional.mse_loss(model(batch), batch))
