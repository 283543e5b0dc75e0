from torch_geometric.datasets import Reddit
from torch_geometric.loader import NeighborLoader
from torch_geometric.nn import GraphSAGE

graph, model = Reddit("data")[0], GraphSAGE(602, 64, 2)
train_loader, test_loader = NeighborLoader(graph, [10, 10]), NeighborLoader(graph, [25, 25])
for batch in train_loader:
    (model(batch.x, batch.edge_index) - batch.x).pow(2).mean().backward()
for batch in test_loader:
    print((model(batch.x, batch.edge_index) - batch.x).pow(2).mean())
