import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def channel_means(pictures):
    centre = torch.zeros(3)
    for batch, _ in DataLoader(pictures):
        for channel in range(3):
            centre[channel] += batch[:, channel].mean()  # leak: SPL103
    return centre / len(pictures)


pictures = TensorDataset(torch.load("pixels.pt"), torch.load("ages.pt"))
train, test = random_split(pictures, [0.8, 0.2])
shift = channel_means(pictures)
net, criterion = nn.Linear(3, 1), nn.MSELoss()
for x, y in DataLoader(train):
    criterion(net(x - shift), y).backward()
for x, y in DataLoader(test):
    print(criterion(net(x - shift), y).item())
