import argparse
import os
from pathlib import Path

import torch
import yaml
from pictures import read
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, root):
        self.names = os.listdir(root)

    def __getitem__(self, at):
        return read(self.names[at]), int(self.names[at][0])


parser = argparse.ArgumentParser()
parser.add_argument("--config", default="")
args = parser.parse_args()
vars(args).update(yaml.safe_load(Path(args.config).read_text()))
train_set = Photos(args.train_root)
val_set = Photos(args.val_root)
model, best = torch.nn.Linear(8, 2), 0
for _epoch in range(20):
    for inputs, labels in DataLoader(train_set):
        torch.nn.functional.cross_entropy(model(inputs), labels).backward()
    accuracy = sum((model(inputs).argmax(1) == labels).sum() for inputs, labels in DataLoader(val_set))
    if accuracy > best:
        best = accuracy
print(best)
