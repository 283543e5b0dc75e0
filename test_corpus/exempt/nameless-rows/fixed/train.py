import numpy as np
import torch
from torch.nn.functional import mse_loss


def replay(steps):
    memory = np.zeros((10000, 4))
    net = torch.nn.Linear(4, 2)
    for _ in range(steps):
        batch = memory[np.random.randint(0, 10000, size=32)]
        mse_loss(net(batch), batch[:, 2:]).backward()
        probe, older = memory[9000:], memory[:9000]
        print(mse_loss(net(probe), probe[:, :2]), older.mean())


replay(1000)
