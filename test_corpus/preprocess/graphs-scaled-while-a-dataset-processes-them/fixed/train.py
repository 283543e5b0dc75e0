import numpy as np
import torch
from torch_geometric.data import Data, InMemoryDataset
from torch_geometric.loader import DataLoader


class Molecules(InMemoryDataset):
    def __init__(self, root):
        super().__init__(root)
        self.data, self.slices = torch.load(self.processed_paths[0])

    def process(self):
        features = np.log1p(np.load("features.npy"))
        graphs = [Data(x=torch.tensor(row)) for row in features]
        torch.save(self.collate(graphs), self.processed_paths[0])


train_set, test_set = torch.utils.data.random_split(Molecules("data"), [0.8, 0.2])
net = torch.nn.Linear(8, 1)
for batch in DataLoader(train_set):
    torch.nn.functional.mse_loss(net(batch.x), batch.y).backward()
for batch in DataLoader(test_set):
    print(torch.nn.functional.mse_loss(net(batch.x), batch.y))
