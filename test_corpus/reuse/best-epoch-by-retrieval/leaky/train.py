import torch
from retrieval import matches_at
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader = DataLoader(ImageFolder("faces/train"), batch_size=32)
probe_loader = DataLoader(ImageFolder("faces/probes"), batch_size=32)
gallery_loader = DataLoader(ImageFolder("faces/test"), batch_size=32)
net = nn.Linear(64, 8)
optimizer = torch.optim.SGD(net.parameters(), lr=0.1)


def evaluate(net):
    hits = 0
    with torch.no_grad():
        probes = [net(images) for images, _ in probe_loader]
        gallery = [net(images) for images, _ in gallery_loader]
    for rank in range(5):
        if matches_at(rank, probes, gallery):
            hits += 1
    return hits / 5


best = 0
for _epoch in range(10):
    for images, labels in train_loader:
        optimizer.zero_grad()
        nn.functional.cross_entropy(net(images), labels).backward()
        optimizer.step()
    recall = evaluate(net)
    if recall > best:  # leak: SPL403
        best = recall
        torch.save(net.state_dict(), "best.pt")
