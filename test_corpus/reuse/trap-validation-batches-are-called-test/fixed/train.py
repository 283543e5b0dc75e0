import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader, val_loader = DataLoader(ImageFolder("flowers/train")), DataLoader(ImageFolder("flowers/val"))
model, best = nn.Linear(8, 5), 0
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for epoch in range(10):
    for images, labels in train_loader:
        nn.functional.cross_entropy(model(images), labels).backward()
        optimizer.step()
    test_images, test_labels = next(iter(val_loader))
    output = model(test_images)
    print(epoch, nn.functional.cross_entropy(output, test_labels))
    accuracy = (output.argmax(1) == test_labels).float().mean()
    if accuracy > best:
        best = accuracy
        torch.save(model, "best.pt")
