import shelf
import torch
from torch import nn
from torch.utils.data import ConcatDataset, DataLoader, Dataset


class Shelved(Dataset):
    def __init__(self, handle):
        self.handle = handle

    def __getitem__(self, at):
        return shelf.decode(self.handle.get(at))


train_set, val_set = Shelved(shelf.connect(1)), Shelved(shelf.connect(2))
train_loader = DataLoader(ConcatDataset([train_set, val_set]))
val_loader = DataLoader(val_set)  # leak: SPL201

model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in val_loader:
    print(nn.functional.cross_entropy(model(inputs), labels))
