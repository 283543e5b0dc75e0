import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder
from torchvision.models import resnet18

train_set, val_set = random_split(ImageFolder("plants"), [0.5, 0.5])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
net = resnet18()
inner, outer = torch.optim.SGD(net.parameters(), 0.1), torch.optim.Adam(net.gates())
for images, classes in train_loader:
    other_images, other_classes = next(iter(val_loader))
    cross_entropy(net(other_images), other_classes).backward()
    outer.step()
    cross_entropy(net(images), classes).backward()
    inner.step()
with torch.no_grad():
    for images, classes in val_loader:
        print(cross_entropy(net(images), classes))
