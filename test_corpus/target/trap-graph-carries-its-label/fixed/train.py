import torch
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GIN

net = GIN(8, 32, 2)
graphs = torch.load("graphs.pt")
for graph in DataLoader(graphs, batch_size=32):
    graph = graph.to("cuda")
    torch.nn.functional.cross_entropy(net(graph), graph.y.view(-1).long()).backward()
