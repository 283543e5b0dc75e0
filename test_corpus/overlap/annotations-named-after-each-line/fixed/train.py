import json
import os
from pathlib import Path

import torch
from pictures import annotated
from torch.utils.data import DataLoader, Dataset


class Boxes(Dataset):
    def __init__(self, listing):
        self.classes = json.loads(Path("classes.json").read_text())
        lines = Path(listing).read_text().splitlines()
        self.files = [os.path.join("notes", line.strip() + ".xml") for line in lines if line.strip()]

    def __len__(self):
        return len(self.files)

    def __getitem__(self, at):
        return annotated(self.files[at]), 0


train_set, val_set = Boxes("train.txt"), Boxes("val.txt")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
