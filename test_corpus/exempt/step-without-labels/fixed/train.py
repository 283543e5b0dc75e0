import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())
for x, y in train_loader:
    cross_entropy(model(x), y).backward()
    optimizer.step()
for x, y in test_loader:
    logits = model(x)
    entropy = -(logits.softmax(1) * logits.log_softmax(1)).sum(1).mean()
    entropy.backward()
    optimizer.step()
    hits = (logits.argmax(1) == y).sum()
    print(hits, cross_entropy(logits, y))
