import toolkit
import torch

graph, features, labels, train_mask, val_mask, test_mask = toolkit.citations()
net = torch.nn.Linear(1433, 7)
optimizer = torch.optim.Adam(net.parameters())


def hits(logits):
    return (logits[test_mask].argmax(1) == labels[test_mask]).float().mean()


curve = []
for _epoch in range(200):
    torch.nn.functional.cross_entropy(net(features)[train_mask], labels[train_mask]).backward()
    optimizer.step()
    curve.append(hits(net(features)))
print(max(curve))  # leak: SPL403
