import lightning as L
import torch
import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.loader import DataLoader


class Nodes(L.LightningModule):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(8, 3)

    def training_step(self, batch, number):
        return F.cross_entropy(self.layer(batch.x)[batch.train_mask], batch.y[batch.train_mask])

    def validation_step(self, batch, number):
        self.log("val_loss", F.cross_entropy(self.layer(batch.x)[batch.val_mask], batch.y[batch.val_mask]))


loader = DataLoader(Planetoid("data", "Cora"), batch_size=1)
L.Trainer().fit(Nodes(), loader, loader)
