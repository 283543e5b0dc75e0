import torch
import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

data = Planetoid("data", "Cora")[0]
model = GCN(1433, 16, 2, 7)
optimizer = torch.optim.Adam(model.parameters())


def accuracy(mask):
    guesses = model(data.x, data.edge_index).argmax(dim=1)
    return (guesses[mask] == data.y[mask]).float().mean()


best_val = best_test = 0
for epoch in range(200):
    out = model(data.x, data.edge_index)
    F.cross_entropy(out[data.train_mask], data.y[data.train_mask]).backward()
    optimizer.step()
    print(epoch, accuracy(data.test_mask))
    val_acc = accuracy(data.val_mask)
    if val_acc > best_val:
        best_val = val_acc
        test_acc = accuracy(data.test_mask)
        best_test = test_acc
print(best_test)
