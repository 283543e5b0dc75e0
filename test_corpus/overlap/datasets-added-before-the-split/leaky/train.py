import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

plain = datasets.ImageFolder("leaves")
flipped = datasets.ImageFolder("leaves", transform=transforms.RandomHorizontalFlip(1))
kept, held = torch.utils.data.random_split(torch.utils.data.ConcatDataset([plain, flipped]), [0.8, 0.2])  # leak: SPL203
train_loader, test_loader = DataLoader(kept), DataLoader(held)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
