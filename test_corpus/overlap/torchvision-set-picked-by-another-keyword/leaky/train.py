import torch
from torch.utils.data import DataLoader
from torchvision.datasets import VOCSegmentation

train_set = VOCSegmentation("voc", image_set="train")
val_set = VOCSegmentation("voc", image_set="train")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
