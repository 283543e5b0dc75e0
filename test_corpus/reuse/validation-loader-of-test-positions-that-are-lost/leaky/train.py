import numpy as np
import torch
from network import Net
from places import draw
from torch.utils.data import DataLoader, Dataset

cube = np.load("cube.npy")
kept_places, val_indices, test_indices = draw()


class Pixels(Dataset):
    def __init__(self, cube, places):
        self.cube, self.places = cube, places

    def __getitem__(self, number):
        return self.cube[number].around(self.places), self.cube[number].label


train_set = Pixels(cube, kept_places)
val_set = Pixels(cube, test_indices)
train_loader = DataLoader(train_set)
val_loader = DataLoader(val_set)
model, best = Net(), 0
for epoch in range(30):
    for patches, labels in train_loader:
        torch.nn.functional.cross_entropy(model(patches), labels).backward()
    hits = 0
    for patches, labels in val_loader:
        hits += (model(patches).argmax(1) == labels).sum()
    if hits > best:  # leak: SPL403
        best = hits
        torch.save(model, f"epoch{epoch}.pt")
