import numpy as np
import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader, TensorDataset, random_split

train_set, test_set = random_split(TensorDataset(np.load("x.npy"), np.load("y.npy")), [0.8, 0.2])
train_loader = DataLoader(train_set, shuffle=True)
eval_loader = DataLoader(train_set)
test_loader = DataLoader(test_set)
net = torch.nn.Linear(4, 2)
optimizer = torch.optim.SGD(net.parameters(), 0.1)
for x, y in train_loader:
    F.cross_entropy(net(x), y).backward()
    optimizer.step()
for x, y in eval_loader:
    print((net(x).argmax(1) == y).float().mean())
for x, y in test_loader:
    print((net(x).argmax(1) == y).float().mean())
