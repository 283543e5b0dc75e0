import numpy as np
import torch
from torch import nn

speeds, adj = np.load("speeds.npy"), np.load("roads.npy")
speeds = speeds / 70
X = np.stack([speeds[at : at + 12] for at in range(len(speeds) - 12)])
y = speeds[12:]


class Roads(nn.Module):
    def forward(self, x, adj):
        return self.head(adj @ x)


net = Roads()
optimizer = torch.optim.Adam(net.parameters())
nn.functional.mse_loss(net(X[:900], adj), y[:900]).backward()
optimizer.step()
print(nn.functional.mse_loss(net(X[900:], adj), y[900:]))
