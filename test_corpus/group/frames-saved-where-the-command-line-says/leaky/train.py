import sys

import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

train_set, val_set = random_split(ImageFolder(sys.argv[1]), [0.8, 0.2])  # leak: SPL601
net = nn.Linear(3, 2)
optimizer = torch.optim.Adam(net.parameters())
for inputs, labels in DataLoader(train_set, batch_size=8, shuffle=True):
    nn.functional.cross_entropy(net(inputs), labels).backward()
    optimizer.step()
for inputs, labels in DataLoader(val_set, batch_size=8):
    print((net(inputs).argmax(1) == labels).float().mean())
