import torch
from options import settings
from vision import Net, read

net, best = Net(), 1e9
batches = read(settings.train_source)
held_out = read(settings.val_source)
for epoch in range(30):
    for images, labels in batches:
        torch.nn.functional.cross_entropy(net(images), labels).backward()
    loss = sum(torch.nn.functional.cross_entropy(net(images), labels) for images, labels in held_out)
    if loss < best:
        best = loss
        torch.save(net.state_dict(), f"{epoch}.pt")
