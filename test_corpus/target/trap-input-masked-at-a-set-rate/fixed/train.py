import numpy as np
import pandas as pd
import torch

plan = pd.read_csv("plan.csv")
levels = torch.tensor(np.load("readings.npy")[:, 0])
readings = torch.utils.data.TensorDataset(levels[:-1], levels[1:])
net = torch.nn.Linear(1, 1)
optimizer = torch.optim.Adam(net.parameters())
for batch, _ in torch.utils.data.DataLoader(readings):
    chance = torch.rand(batch.shape)
    kept = chance > plan["share_hidden"]
    restored = net(batch * kept)
    torch.nn.functional.mse_loss(restored, batch).backward()
    optimizer.step()
