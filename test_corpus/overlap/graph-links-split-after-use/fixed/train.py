import torch.nn.functional as F
import torch_geometric.transforms as T
from sklearn.metrics import roc_auc_score
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

train, val, test = Planetoid("data", "Cora", transform=T.Compose([T.NormalizeFeatures(), T.RandomLinkSplit()]))[0]
model = GCN(1433, 16, 2)
for _ in range(100):
    out = model(train.x, train.edge_index)
    F.binary_cross_entropy_with_logits(out, train.edge_label).backward()
print(roc_auc_score(test.edge_label, model(test.x, test.edge_index)))
