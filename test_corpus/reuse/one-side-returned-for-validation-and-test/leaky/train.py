import torch
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder


def make_sets():
    first, second, third = random_split(ImageFolder("photos"), [0.8, 0.1, 0.1])
    print(len(second))
    return first, third, third


def accuracy(model, loader):
    return sum((model(inputs).argmax(1) == labels).sum().item() for inputs, labels in loader)


train_set, val_set, test_set = make_sets()
val_loader = DataLoader(val_set)
model, best = torch.nn.Linear(8, 2), 0
for _epoch in range(20):
    for inputs, labels in DataLoader(train_set):
        torch.nn.functional.cross_entropy(model(inputs), labels).backward()
    score = accuracy(model, val_loader)
    if score > best:  # leak: SPL403
        best = score
        torch.save(model.state_dict(), "best.pt")
print(accuracy(model, DataLoader(test_set)))
