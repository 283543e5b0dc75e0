import torch.nn.functional as F
import torch_geometric.transforms as T
from sklearn.metrics import roc_auc_score
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

graph = Planetoid("data", "Cora")[0]
train, val, test = T.RandomLinkSplit()(graph)
model = GCN(1433, 16, 2)
for _ in range(100):
    out = model(graph.x, graph.edge_index)  # leak: SPL201
    F.binary_cross_entropy_with_logits(out, train.edge_label).backward()
print(roc_auc_score(test.edge_label, model(test.x, test.edge_index)))
