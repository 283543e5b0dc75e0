import numpy as np
import torch
from torch.utils.data import DataLoader

windows = np.load("windows.npy")
net = torch.nn.GRU(8, 8, batch_first=True)
criterion = torch.nn.MSELoss()
for batch in DataLoader(windows, batch_size=32):
    rebuilt, _ = net(batch)
    criterion(rebuilt[:, -1], batch[:, -1]).backward()
