import numpy as np
import torch
from PIL import Image
from torch.utils.data import DataLoader, Dataset


class Listed(Dataset):
    def __init__(self, listing):
        with open(listing) as file:
            self.rows = [line.split() for line in file.readlines()]

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, at):
        path, age = self.rows[at]
        return np.array(Image.open(path)).ravel(), float(age)


net = torch.nn.Linear(4096, 1)
optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
for pixels, ages in DataLoader(Listed("train.txt")):
    optimizer.zero_grad()
    torch.nn.functional.mse_loss(net(pixels), ages).backward()  # leak: SPL201
    optimizer.step()

for pixels, ages in DataLoader(Listed("test.txt")):
    print(torch.nn.functional.mse_loss(net(pixels), ages))
