import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision.datasets import MNIST
from torchvision.models import resnet18


class Stretch(Dataset):
    def __init__(self, whole, offset, count):
        self.whole, self.offset, self.count = whole, offset, count

    def __len__(self):
        return self.count

    def __getitem__(self, at):
        return self.whole[self.offset + at]


kept, _ = random_split(MNIST("data"), [0.8, 0.2])
train_loader, val_loader = DataLoader(Stretch(kept, 0, 40000)), DataLoader(Stretch(kept, 40000, 8000))
net = resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, digits in train_loader:
    cross_entropy(net(images), digits).backward()
    optimizer.step()
for images, digits in val_loader:
    print(cross_entropy(net(images), digits))
