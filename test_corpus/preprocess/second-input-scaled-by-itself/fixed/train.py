import numpy as np
import torch
from torch import nn

signals_train, signals_test = torch.load("train_signals.pt"), torch.load("test_signals.pt")
extra_train, extra_test = torch.load("train_extra.pt"), torch.load("test_extra.pt")
centre = extra_train.mean(0)
own_centre = centre
net = nn.Bilinear(8, 4, 1)
nn.functional.mse_loss(net(signals_train, extra_train - centre), np.load("train_ages.npy")).backward()
print(nn.functional.mse_loss(net(signals_test, extra_test - own_centre), np.load("test_ages.npy")))
