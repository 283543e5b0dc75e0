import numpy as np
import torch
from sklearn.model_selection import train_test_split
from torch import nn


class Standardising(nn.Linear):
    def __init__(self, mean):
        super().__init__(3, 2)
        self.register_buffer("mean", mean)

    def forward(self, inputs):
        return super().forward(inputs - self.mean)


X, y = torch.tensor(np.load("x.npy")), torch.tensor(np.load("y.npy"))
X_train, X_test, y_train, y_test = train_test_split(X, y)
net = Standardising(X_train.mean(0))
optimizer = torch.optim.Adam(net.parameters())
nn.functional.cross_entropy(net(X_train), y_train).backward()
optimizer.step()
print((net(X_test).argmax(1) == y_test).float().mean())
