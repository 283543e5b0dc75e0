import glob

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset


class Clouds(Dataset):
    def __init__(self, side):
        self.files = glob.glob(f"clouds/{side}/*.npy")

    def __getitem__(self, at):
        angle = np.random.rand(2)
        turn = np.array([[np.cos(angle[0]), 0], [0, np.sin(angle[1])]])
        return turn @ np.load(self.files[at]), np.load(self.files[at] + ".mask")


net = torch.nn.Linear(3, 2)
first, second, third = "train", "val", "test"
train_loader = DataLoader(Clouds(first))
val_loader = DataLoader(Clouds(second))
test_loader = DataLoader(Clouds(third))


def overlap_on(loader):
    shared = 0
    for inputs, truth in loader:
        shared += (net(inputs) == truth).sum().item()
    return shared / len(loader)


best = 0
for _epoch in range(20):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    agreement = overlap_on(val_loader)
    if agreement > best:
        best = agreement
        torch.save(net.state_dict(), "best.pt")
print(overlap_on(test_loader))
