import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

pixels = torch.cat([datasets.MNIST("data", train=True).data])
centre = pixels.mean()
steps = transforms.Compose([transforms.ToTensor(), transforms.Normalize(centre, 1.0)])
train_set = datasets.MNIST("data", train=True, transform=steps)
test_set = datasets.MNIST("data", train=False, transform=steps)
net = nn.Linear(784, 10)
for images, digits in DataLoader(train_set):
    nn.functional.cross_entropy(net(images), digits).backward()
for images, digits in DataLoader(test_set):
    print(nn.functional.cross_entropy(net(images), digits))
