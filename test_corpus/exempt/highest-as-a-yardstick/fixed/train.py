import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())
curve = []
for _ in range(5):
    for x, y in train_loader:
        cross_entropy(model(x), y).backward()
        optimizer.step()
    hits = 0
    for x, y in test_loader:
        hits += (model(x).argmax(1) == y).sum()
    curve.append(hits)
forgetting = max(curve[:-1]) - curve[-1]
print(forgetting)
