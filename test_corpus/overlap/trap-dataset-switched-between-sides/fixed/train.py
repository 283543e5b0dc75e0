import numpy as np
import torch
from torch.nn.functional import mse_loss
from torch.utils.data import DataLoader, Dataset


class Signals(Dataset):
    def __init__(self):
        self.parts = {"train": np.load("first.npy"), "val": np.load("second.npy")}
        self.set_split("train")

    def set_split(self, split):
        self.current = self.parts[split]

    def __len__(self):
        return len(self.current)

    def __getitem__(self, index):
        return self.current[index]


signals = Signals()
train_loader, val_loader = DataLoader(signals, shuffle=True), DataLoader(signals)
net = torch.nn.Linear(8, 8)
for epoch in range(3):
    signals.set_split("train")
    for batch in train_loader:
        mse_loss(net(batch), batch).backward()
    signals.set_split("val")
    for batch in val_loader:
        print(epoch, mse_loss(net(batch), batch))
