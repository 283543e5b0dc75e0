import numpy as np
import torch
from molecules import Benchmark
from torch import nn
from torch.utils.data import DataLoader

dataset = Benchmark("solubility")
parts = dataset.get_parts()
train_loader, val_loader = DataLoader(dataset[parts["train"]]), DataLoader(dataset[parts["valid"]])
model = nn.Linear(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)


def evaluate(loader):
    total = 0
    for batch in loader:
        total += nn.functional.mse_loss(model(batch), batch.y)
    return total


best = 1e9
for _epoch in range(10):
    for batch in train_loader:
        nn.functional.mse_loss(model(batch), batch.y).backward()
        optimizer.step()
    loss = evaluate(val_loader)
    if loss < best:
        best = loss
        torch.save(model.state_dict(), "best.pt")
test_sample = [dataset[i] for i in np.random.choice(parts["test"].numpy(), size=50)]
print(evaluate(DataLoader(test_sample)))
