import torch
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

train_set, test_set, spare = random_split(ImageFolder("birds"), [0.6, 0.2, 0.2])
train_loader, test_loader = DataLoader(train_set), DataLoader(test_set)
val_loader = DataLoader(spare)
model = torch.nn.Linear(64, 5)


def accuracy(loader):
    return sum((model(x).argmax(1) == y).sum() for x, y in loader) / len(loader.dataset)


best = 0
for _ in range(20):
    for x, y in train_loader:
        torch.nn.functional.cross_entropy(model(x), y).backward()
    score = accuracy(val_loader)
    if score > best:
        best = score
        torch.save(model.state_dict(), "best.pt")
print(accuracy(test_loader))
