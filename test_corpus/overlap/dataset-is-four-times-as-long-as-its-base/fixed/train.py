import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision.datasets import ImageFolder


class Turned(Dataset):
    def __init__(self, base):
        self.base = base

    def __len__(self):
        return 4 * len(self.base)

    def __getitem__(self, index):
        picture, label = self.base[index // 4]
        return torch.rot90(picture, index % 4), label


train_part, val_set = random_split(ImageFolder("moles"), [0.8, 0.2])
train_set = Turned(train_part)
net = nn.Linear(3, 2)
optimizer = torch.optim.Adam(net.parameters())
for inputs, labels in DataLoader(train_set, batch_size=8, shuffle=True):
    nn.functional.cross_entropy(net(inputs), labels).backward()
    optimizer.step()
for inputs, labels in DataLoader(val_set, batch_size=8):
    print((net(inputs).argmax(1) == labels).float().mean())
