import scenes
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Poses(Dataset):
    def __init__(self, root, part):
        self.reader = scenes.Reader(root, part)

    def __getitem__(self, at):
        return self.reader.fetch(at)


train_loader = DataLoader(Poses("data", "train"))
test_loader = DataLoader(Poses("data", "val"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
