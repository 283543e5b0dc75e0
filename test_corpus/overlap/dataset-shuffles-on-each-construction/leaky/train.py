import os
import random

import torch
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, root, part):
        paths = [os.path.join(root, name) for name in os.listdir(root)]
        random.shuffle(paths)
        cut = int(0.8 * len(paths))
        self.paths = paths[:cut] if part == "train" else paths[cut:]  # leak: SPL202

    def __getitem__(self, at):
        return Image.open(self.paths[at]), int("dog" in self.paths[at])


train_loader, test_loader = DataLoader(Photos("pets", "train")), DataLoader(Photos("pets", "test"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
