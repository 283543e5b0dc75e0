import torch
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCNConv

data = Planetoid("data", "Cora")[0]
x = (data.x - data.x.mean(0)) / data.x.std(0)
model = GCNConv(1433, 7)
torch.nn.functional.cross_entropy(model(x, data.edge_index)[data.train_mask], data.y[data.train_mask]).backward()
guesses = model(x, data.edge_index).argmax(1)
print((guesses[data.test_mask] == data.y[data.test_mask]).float().mean())
