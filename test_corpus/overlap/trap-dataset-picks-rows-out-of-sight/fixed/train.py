import h5py
import indexing
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Patches(Dataset):
    def __init__(self, part):
        self.store = h5py.File("patches.h5")
        self.keys = indexing.keys_of(part)

    def __getitem__(self, at):
        group = self.store[self.keys[at]]
        return group["image"][()], group["label"][()]


train_loader, test_loader = DataLoader(Patches("train")), DataLoader(Patches("test"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
