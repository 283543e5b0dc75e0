import torch
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Photos(Dataset):
    def __init__(self, listing, part):
        self.entries = []
        with open(listing) as file:
            for line in file:
                path, label, side = line.strip().split(",")
                if side != part:
                    continue
                self.entries.append((path, int(label)))

    def __getitem__(self, at):
        path, label = self.entries[at]
        return Image.open(path), label


train_loader = DataLoader(Photos("photos.txt", "train"))
test_loader = DataLoader(Photos("photos.txt", "test"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
