import glob

import torch
from pictures import read, strong, weak
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, root, train):
        self.transform = strong if train else weak
        self.paths = sorted(glob.glob(f"{root}/*.png"))

    def __getitem__(self, at):
        return self.transform(read(self.paths[at])), int(self.paths[at][-5])


train_set, val_set = Photos("photos", train=True), Photos("photos", train=False)
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
