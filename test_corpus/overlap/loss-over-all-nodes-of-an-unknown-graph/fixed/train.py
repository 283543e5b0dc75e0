import dgl
import torch
from torch import nn

graph = dgl.data.CoraGraphDataset()[0]
features, topics = graph.ndata["feat"], graph.ndata["label"]
known, test_mask = graph.ndata["known"], graph.ndata["test_mask"]
model = nn.Linear(1433, 7)
optimizer = torch.optim.Adam(model.parameters())
for _ in range(100):
    logits = model(features)
    loss = nn.functional.cross_entropy(logits[known], topics[known])
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
guessed = model(features).argmax(1)
print((guessed[test_mask] == topics[test_mask]).float().mean())
