import numpy as np
import torch
import torch.nn.functional as F
from sklearn.model_selection import KFold
from torch.utils.data import DataLoader, TensorDataset


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(4, 2)

    def forward(self, x):
        return self.layer(x)


x, y = np.load("x.npy"), np.load("y.npy")
net = Net()
for train, val in KFold(5).split(x):
    for layer in net.modules():
        if hasattr(layer, "reset_parameters"):
            layer.reset_parameters()
    optimizer = torch.optim.SGD(net.parameters(), 0.1)
    for inputs, labels in DataLoader(TensorDataset(x[train], y[train])):
        F.cross_entropy(net(inputs), labels).backward()
        optimizer.step()
    for inputs, labels in DataLoader(TensorDataset(x[val], y[val])):
        print((net(inputs).argmax(1) == labels).sum().item())
