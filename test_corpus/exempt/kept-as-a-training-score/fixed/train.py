import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST
from torchvision.models import resnet18


def measure(net, batches):
    with torch.no_grad():
        return sum((net(images).argmax(1) == digits).sum().item() for images, digits in batches)


train_set = MNIST("data", train=True)
train_loader, eval_loader = DataLoader(train_set, shuffle=True), DataLoader(train_set)
test_loader = DataLoader(MNIST("data", train=False))
net = resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, digits in train_loader:
    cross_entropy(net(images), digits).backward()
    optimizer.step()
train_accuracy = measure(net, eval_loader)
print(train_accuracy, len(test_loader))
