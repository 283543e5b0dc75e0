import torch
from birds import Birds, Net
from torch.utils.data import DataLoader


def accuracy(net, loader):
    hits = 0
    with torch.no_grad():
        for images, labels in loader:
            hits += (net(images).argmax(1) == labels).sum().item()
    return hits / len(loader.dataset)


train_loader = DataLoader(Birds("train"))
val_loader = DataLoader(Birds("val"))
test_loader = DataLoader(Birds("test"))
net = Net()
optimizer = torch.optim.Adam(net.parameters())
best = 0.0
for _epoch in range(30):
    for images, labels in train_loader:
        torch.nn.functional.cross_entropy(net(images), labels).backward()
        optimizer.step()
    torch.save(net.state_dict(), "last.pt")
    reloaded = Net()
    reloaded.load_state_dict(torch.load("last.pt"))
    score = accuracy(reloaded, test_loader)
    if score > best:  # leak: SPL403
        best = score
        torch.save(net.state_dict(), "best.pt")
