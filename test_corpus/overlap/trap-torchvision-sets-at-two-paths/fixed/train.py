import torch
from torch.utils.data import DataLoader
from torchvision.datasets import CocoDetection

train_set = CocoDetection("coco/images", "coco/first.json")
val_set = CocoDetection("coco/images", "coco/second.json")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
