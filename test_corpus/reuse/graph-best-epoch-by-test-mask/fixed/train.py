import torch
import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

data = Planetoid("data", "Cora")[0].to("cpu")
model = GCN(1433, 16, 2, 7)
optimizer = torch.optim.Adam(model.parameters())
best = final = 0
for _ in range(200):
    out = model(data.x, data.edge_index)
    F.cross_entropy(out[data.train_mask], data.y[data.train_mask]).backward()
    optimizer.step()
    pred = model(data.x, data.edge_index).argmax(dim=1)
    test_acc = (pred[data.test_mask] == data.y[data.test_mask]).float().mean()
    val_acc = (pred[data.val_mask] == data.y[data.val_mask]).float().mean()
    if val_acc > best:
        best, final = val_acc, test_acc
print(final)
