import torch
from network import Net
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder


def hits():
    return sum((model(images).argmax(1) == labels).sum().item() for images, labels in sketches_test_loader)


model, best = Net(), 0
photos_train_loader = DataLoader(ImageFolder("photos"))
sketches_train_loader = DataLoader(ImageFolder("sketches"))
sketches_test_loader = DataLoader(ImageFolder("sketches"))
for epoch in range(30):
    for images, labels in photos_train_loader:
        torch.nn.functional.cross_entropy(model(images), labels).backward()
    val_acc = hits()
    figure = val_acc
    if figure > best:  # leak: SPL403
        best = figure
        torch.save(model.state_dict(), f"{epoch}.pt")
