import torch
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder


class Flattened(ImageFolder):
    def __getitem__(self, at):
        image, label = super().__getitem__(at)
        return image.flatten(), label


class Batches(DataLoader):
    def __init__(self, rows, **options):
        super().__init__(rows, batch_size=32, **options)


leaves = Flattened("leaves")
train_set, test_set = random_split(leaves, [0.8, 0.2])

net = torch.nn.Linear(4096, 5)
optimizer = torch.optim.SGD(net.parameters(), lr=0.01)
for images, labels in Batches(train_set, shuffle=True):
    optimizer.zero_grad()
    torch.nn.functional.cross_entropy(net(images), labels).backward()
    optimizer.step()

for images, labels in Batches(test_set):
    print(torch.nn.functional.cross_entropy(net(images), labels))
