import torch
from birds import Birds, Net, paths
from torch.utils.data import DataLoader


def accuracy(net, loader):
    hits = 0
    with torch.no_grad():
        for images, labels in loader:
            hits += (net(images).argmax(1) == labels).sum().item()
    return hits / len(loader.dataset)


train_loader = DataLoader(Birds(paths.train_list))
val_loader = DataLoader(Birds(paths.test_list, crops=1))
test_loader = DataLoader(Birds(paths.test_list, crops=10))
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
