from pathlib import Path

import torch
from pictures import read
from torch.utils.data import DataLoader, Dataset


class Listed(Dataset):
    def __init__(self, split):
        self.lines = Path(f"lists/{split}.txt").read_text().splitlines()

    def __getitem__(self, at):
        path, label = self.lines[at].split()
        return read(path), int(label)


train_set, val_set = Listed("train"), Listed("val")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
