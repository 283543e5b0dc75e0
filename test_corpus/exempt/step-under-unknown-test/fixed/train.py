import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data", train=True))
test_loader = DataLoader(MNIST("data", train=False))
model = torch.nn.Linear(784, 10)
optimizer = torch.optim.Adam(model.parameters())


def run(loader):
    hits = 0
    for x, y in loader:
        logits = model(x)
        loss = cross_entropy(logits, y)
        if loader.dataset.train:
            loss.backward()
            optimizer.step()
        hits += (logits.argmax(1) == y).sum()
    return hits


for _ in range(5):
    run(train_loader)
    print(run(test_loader))
