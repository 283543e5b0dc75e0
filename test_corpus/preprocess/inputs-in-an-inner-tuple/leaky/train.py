import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split


class Plots(Dataset):
    def __init__(self):
        self.soil, self.crop = np.load("soil.npy"), np.load("crop.npy")
        rain = np.load("rain.npy")
        self.rain = rain / rain.max()  # leak: SPL103

    def __len__(self):
        return len(self.soil)

    def __getitem__(self, at):
        return (self.soil[at], self.rain[at]), self.crop[at]


train, test = random_split(Plots(), [800, 200])
net, loss = nn.Bilinear(1, 1, 1), nn.MSELoss()
optimiser = torch.optim.Adam(net.parameters())
for inputs, crop in DataLoader(train, batch_size=32):
    optimiser.zero_grad()
    loss(net(*inputs), crop).backward()
    optimiser.step()
for inputs, crop in DataLoader(test, batch_size=32):
    print(loss(net(*inputs), crop).item())
