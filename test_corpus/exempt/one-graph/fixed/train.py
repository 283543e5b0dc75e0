from sklearn.linear_model import LogisticRegression
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCNConv

data = Planetoid("data", "Cora")[0]
model = GCNConv(1433, 64)
model(data.x, data.edge_index).pow(2).mean().backward()
z = model(data.x, data.edge_index)
probe = LogisticRegression().fit(z[data.train_mask], data.y[data.train_mask])
print(probe.score(z[data.test_mask], data.y[data.test_mask]))
