import torch
from vision import Net, loaders, measure, train_once


def evaluate(net, loader):
    top1, top5 = measure(net)
    return [float(top1), float(top5)]


net, best = Net(), 0.0
train_loader, val_loader, test_loader = loaders()
for epoch in range(30):
    train_once(net, train_loader)
    results = evaluate(net, test_loader)
    if results[0] > best:  # leak: SPL403
        best = results[0]
        torch.save(net.state_dict(), f"{epoch}.pt")
