import functools

import torch
from torch import nn
from torch.utils.data import DataLoader


def collate(histories, last):
    both = torch.stack(histories)
    return both[:, :last], both[:, last]


histories = torch.load("histories.pt")
train_loader = DataLoader(histories, collate_fn=functools.partial(collate, last=-2))
test_loader = DataLoader(histories, collate_fn=functools.partial(collate, last=-1))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
