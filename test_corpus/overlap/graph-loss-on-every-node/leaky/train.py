import torch
import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

data = Planetoid("data", "Cora")[0].to("cpu")
model = GCN(1433, 16, 2, 7)
optimizer = torch.optim.Adam(model.parameters())
for _ in range(200):
    out = model(data.x, data.edge_index)  # leak: SPL201
    F.cross_entropy(out, data.y).backward()
    optimizer.step()
pred = model(data.x, data.edge_index).argmax(dim=1)
print((pred[data.test_mask] == data.y[data.test_mask]).float().mean())
