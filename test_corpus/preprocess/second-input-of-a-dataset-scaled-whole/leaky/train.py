import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split

homes = pd.read_csv("homes.csv")
rooms = torch.tensor(homes[["rooms"]].values)
area = torch.tensor(homes[["area"]].values)
area = area / area.max()  # leak: SPL103
train, test = random_split(TensorDataset(rooms, area, torch.tensor(homes["rent"].values)), [800, 200])

net, loss = nn.Bilinear(1, 1, 1), nn.MSELoss()
optimiser = torch.optim.Adam(net.parameters())
for first, second, rent in DataLoader(train, batch_size=32):
    optimiser.zero_grad()
    loss(net(first, second), rent).backward()
    optimiser.step()
for first, second, rent in DataLoader(test, batch_size=32):
    print(loss(net(first, second), rent).item())
