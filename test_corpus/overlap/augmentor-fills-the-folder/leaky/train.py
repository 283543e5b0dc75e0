import Augmentor
import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

pipeline = Augmentor.Pipeline("moles")
pipeline.flip_left_right(0.5)
pipeline.sample(5000)  # leak: SPL203
train_set, val_set = random_split(ImageFolder("moles/output"), [0.8, 0.2])
net = nn.Linear(3, 2)
optimizer = torch.optim.Adam(net.parameters())
for inputs, labels in DataLoader(train_set, batch_size=8, shuffle=True):
    nn.functional.cross_entropy(net(inputs), labels).backward()
    optimizer.step()
for inputs, labels in DataLoader(val_set, batch_size=8):
    print((net(inputs).argmax(1) == labels).float().mean())
