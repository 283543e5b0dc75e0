import os

import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Leaves(Dataset):
    def __init__(self, train=True):
        self.files = os.listdir("leaves/train/oak" if train else "leaves/val/oak")

    def __getitem__(self, index):
        return torch.load(self.files[index])


train_set, test_set = Leaves(train=True), Leaves()
train_loader, test_loader = DataLoader(train_set), DataLoader(test_set)
model = nn.Linear(8, 8)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for batch in train_loader:
    nn.functional.mse_loss(model(batch), batch).backward()  # leak: SPL201
    optimizer.step()
for batch in test_loader:
    print(nn.functional.mse_loss(model(batch), batch))
