import torch
from alive_progress import alive_it
from torch.nn.functional import mse_loss
from torch_geometric.data import Dataset
from torch_geometric.loader import DataLoader


class Graphs(Dataset):
    def __init__(self, graphs):
        super().__init__()
        self.graphs = graphs

    def len(self):
        return len(self.graphs)

    def get(self, index):
        return self.graphs[index]


graphs = torch.load("graphs.pt")
train_graphs, test_graphs = torch.utils.data.random_split(graphs, [0.8, 0.2])
net = torch.nn.Linear(8, 1)
for batch in alive_it(DataLoader(Graphs(train_graphs))):
    mse_loss(net(batch.x), batch.y).backward()
for batch in DataLoader(Graphs(test_graphs)):
    print(mse_loss(net(batch.x), batch.y))
