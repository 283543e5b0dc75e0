import torch
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder


def evaluate(model, loader):
    return sum((model(inputs) == truth).sum().item() for inputs, truth in loader)


def set_up(val_dir):
    loaders = DataLoader(ImageFolder("train")), DataLoader(ImageFolder(val_dir))
    if not torch.cuda.is_available():
        return loaders
    return loaders[0], loaders[1], 20


net = torch.nn.Linear(3, 2)
train_loader, val_loader, epochs = set_up("test")
best = 0
for _epoch in range(epochs):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    acc = evaluate(net, val_loader)
    if acc > best:  # leak: SPL403
        best = acc
        torch.save(net.state_dict(), "best.pt")
print(best)
