import random

import numpy as np
import torch.nn.functional as F
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from torch_geometric.nn import GCN

graph = np.load("accounts.npz")
features, fraud = graph["features"], graph["fraud"]
known, hidden = train_test_split(list(range(len(fraud))))
rare = [node for node in known if fraud[node] == 1]
usual = [node for node in known if fraud[node] == 0]
model = GCN(8, 16, 2)
for _ in range(50):
    nodes = rare + random.sample(usual, len(rare))
    F.cross_entropy(model(features)[nodes], fraud[nodes]).backward()
print(roc_auc_score(fraud[hidden], model(features)[hidden]))
