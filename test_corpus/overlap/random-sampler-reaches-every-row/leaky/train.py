import torch
from torch.utils.data import DataLoader, RandomSampler
from torchvision.datasets import ImageFolder

train_set, val_set = ImageFolder("birds/train"), ImageFolder("birds/val")
train_loader = DataLoader(train_set, sampler=RandomSampler(train_set))
val_loader = DataLoader(train_set)
model = torch.nn.Linear(64, 5)
for x, y in train_loader:
    torch.nn.functional.cross_entropy(model(x), y).backward()  # leak: SPL201
print(sum((model(x).argmax(1) == y).sum() for x, y in val_loader))
