from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = nn.Linear(8, 2)
batches = train_loader.__iter__()
for _ in range(100):
    inputs, labels = batches.next()
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
test_batches = iter(train_loader)
for _ in range(10):
    inputs, labels = test_batches.__next__()
    print((model(inputs).argmax(1) == labels).sum())
