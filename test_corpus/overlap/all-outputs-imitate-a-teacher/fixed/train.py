import torch
import torch.nn.functional as F

features, labels = torch.load("nodes.pt"), torch.load("labels.pt")
train_idx, test_idx = torch.load("train_idx.pt"), torch.load("test_idx.pt")
teacher = torch.load("teacher_outputs.pt")
model = torch.nn.Linear(16, 4)
optimizer = torch.optim.Adam(model.parameters())
for _ in range(100):
    optimizer.zero_grad()
    out = model(features)
    loss = F.cross_entropy(out[train_idx], labels[train_idx]) + F.kl_div(out, teacher)
    loss.backward()
    optimizer.step()
guess = model(features).argmax(1)
print("test accuracy", (guess[test_idx] == labels[test_idx]).float().mean())
