from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision import datasets, transforms

total = 0.0
for batch, _ in DataLoader(datasets.ImageFolder("herbarium"), batch_size=64):
    total += batch.mean()
leaves = datasets.ImageFolder("leaves", transform=transforms.Normalize(total / 50, 1.0))
train_set, test_set = random_split(leaves, [0.8, 0.2])
net = nn.Linear(784, 10)
for images, digits in DataLoader(train_set):
    nn.functional.cross_entropy(net(images), digits).backward()
for images, digits in DataLoader(test_set):
    print(nn.functional.cross_entropy(net(images), digits))
