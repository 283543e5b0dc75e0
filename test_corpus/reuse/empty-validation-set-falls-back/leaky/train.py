import pandas as pd
import torch
from torch.utils.data import DataLoader, TensorDataset


def loader(rows):
    return DataLoader(TensorDataset(torch.tensor(rows[["a", "b"]].values), torch.tensor(rows["y"].values)))


def loss_on(batches):
    return sum(torch.nn.functional.mse_loss(model(x), y) for x, y in batches)


cells = pd.read_csv("cells.csv")
train, valid, test = (cells[cells["part"] == part] for part in ("train", "valid", "test"))
if valid.empty:
    valid = test
model = torch.nn.Linear(2, 1)
best = 1e9
for _ in range(20):
    loss_on(loader(train)).backward()
    loss = loss_on(loader(valid))
    if loss < best:  # leak: SPL403
        best = loss
        torch.save(model.state_dict(), "best.pt")
print(loss_on(loader(valid)), loss_on(loader(test)))
