import torch
from torch.utils.data import DataLoader, random_split
from torchvision import datasets, models


def top_five(logits, labels):
    guesses = logits.topk(5, dim=1)[1].t()
    return guesses.eq(labels.view(1, -1).expand_as(guesses)).sum().item()


learning, watched = random_split(datasets.CIFAR100("data", train=True), [0.9, 0.1])
net = models.resnet18()
optimizer = torch.optim.Adam(net.parameters())
best = 0
for _epoch in range(30):
    for images, labels in DataLoader(learning):
        torch.nn.functional.cross_entropy(net(images), labels).backward()
        optimizer.step()
    hits = 0
    for images, labels in DataLoader(watched):
        hits += top_five(net(images), labels)
    if hits > best:
        best = hits
        torch.save(net.state_dict(), "best.pt")
net.load_state_dict(torch.load("best.pt"))
print(sum(top_five(net(x), y) for x, y in DataLoader(datasets.CIFAR100("data", train=False))))
