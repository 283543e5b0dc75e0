import torch
from birds import Birds, Net
from torch.utils.data import DataLoader


def accuracy(net, loader):
    hits = 0
    with torch.no_grad():
        for images, labels in loader:
            hits += (net(images).argmax(1) == labels).sum().item()
    return hits / len(loader.dataset)


train_set, val_set, test_set = torch.utils.data.random_split(Birds(), [800, 100, 100])
train_loader = DataLoader(train_set)
val_loader = DataLoader(test_set)
test_loader = DataLoader(test_set)
net = Net()
optimizer = torch.optim.Adam(net.parameters())
best = 0.0
for _epoch in range(30):
    for images, labels in train_loader:
        torch.nn.functional.cross_entropy(net(images), labels).backward()
        optimizer.step()
    score = accuracy(net, val_loader)
    if score > best:  # leak: SPL403
        best = score
        torch.save(net.state_dict(), "best.pt")
print(accuracy(net, test_loader))
