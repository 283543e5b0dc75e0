import torch
from torch.utils.data import DataLoader
from torchvision.datasets import FashionMNIST

seen, unseen = FashionMNIST("data", train=True), FashionMNIST("data", train=False)
train_loader = DataLoader(seen, shuffle=True)
test_loader = DataLoader(seen)
net = torch.nn.Linear(784, 10)
for batch in train_loader:
    pictures, kinds = tuple(part.cuda() for part in batch)
    torch.nn.functional.cross_entropy(net(pictures), kinds).backward()  # leak: SPL201
hits = 0
for batch in test_loader:
    pictures, kinds = [part.to("cuda").float() for part in batch]
    hits += (net(pictures).argmax(1) == kinds).sum()
print(hits)
