import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

series = np.load("meters.npy")


class Stretches(Dataset):
    def __init__(self, readings, width):
        self.readings, self.width = readings, width
        self.starts = len(readings) - width

    def __len__(self):
        return self.starts * 4

    def __getitem__(self, index):
        start = index % self.starts
        return self.readings[start : start + self.width], self.readings[start + self.width]


train_set, test_set = Stretches(series[:8000], 24), Stretches(series[8000 - 24 :], 24)
model = torch.nn.Linear(24, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, targets in DataLoader(train_set, batch_size=32):
    torch.nn.functional.mse_loss(model(inputs), targets).backward()
    optimizer.step()
with torch.no_grad():
    for inputs, targets in DataLoader(test_set, batch_size=32):
        print(torch.nn.functional.mse_loss(model(inputs), targets))
