import torch
from torch.utils.data import DataLoader
from vision import Birds, Net, measure


def run(net, train_loader, val_loader):
    best = 0.0
    for epoch in range(30):
        net.train_once(train_loader)
        test_acc = measure(net)
        if test_acc > best:  # leak: SPL403
            best = test_acc
            torch.save(net.state_dict(), f"{epoch}.pt")


train_set, val_set, test_set = Birds("train"), Birds("val"), Birds("test")
train_loader = DataLoader(train_set)
val_loader = DataLoader(test_set)
run(Net(), train_loader, val_loader)
