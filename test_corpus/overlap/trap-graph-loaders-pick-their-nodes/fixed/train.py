import torch
from torch_geometric.datasets import Reddit
from torch_geometric.loader import NeighborLoader

graph = Reddit("data")[0]
train_loader = NeighborLoader(graph, [10], input_nodes=graph.train_mask)
test_loader = NeighborLoader(graph, [10], input_nodes=graph.test_mask)
model = torch.nn.Linear(8, 2)
for batch in train_loader:
    torch.nn.functional.cross_entropy(model(batch.x), batch.y).backward()
for batch in test_loader:
    print((model(batch.x).argmax(1) == batch.y).sum())
