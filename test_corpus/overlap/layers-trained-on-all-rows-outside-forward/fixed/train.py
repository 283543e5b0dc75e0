import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder, self.head = torch.nn.Linear(64, 8), torch.nn.Linear(8, 2)

    def forward(self, images):
        return self.head(self.encoder(images))


pictures = ImageFolder("pictures")
train_set, test_set = random_split(pictures, [0.8, 0.2])
net = Net()
for images, labels in DataLoader(train_set):
    cross_entropy(net.head(net.encoder(images)), labels).backward()
for images, labels in DataLoader(test_set):
    print(cross_entropy(net(images), labels))
