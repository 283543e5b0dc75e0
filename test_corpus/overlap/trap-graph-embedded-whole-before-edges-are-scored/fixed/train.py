import torch

nodes, val_edges = torch.load("nodes.pt"), torch.load("val.pt")
val_set = torch.load("val_set.pt")
net = torch.nn.Linear(8, 8)
optimizer = torch.optim.Adam(net.parameters())
train_x = nodes
net(train_x).sum().backward()
optimizer.step()
val_loss = torch.nn.functional.mse_loss(net(nodes), val_edges)
print(val_loss)
