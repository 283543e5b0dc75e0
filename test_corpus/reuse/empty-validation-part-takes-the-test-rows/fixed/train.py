import anndata
import numpy as np
import torch
from torch import nn

cells = anndata.read_h5ad("cells.h5ad")
train_rows = cells[cells.obs["part"] == "train"]
val_rows = cells[cells.obs["part"] == "valid"]
test_rows = cells[cells.obs["part"] == "test"]
if val_rows.n_obs == 0:
    raise SystemExit("no validation rows")


def error_on(rows):
    return nn.functional.mse_loss(model(rows.X), rows.obs["dose"])


model = nn.Linear(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
best = np.inf
for epoch in range(20):
    error_on(train_rows).backward()
    optimizer.step()
    val_loss, test_loss = error_on(val_rows), error_on(test_rows)
    print(epoch, test_loss)
    if val_loss < best:
        best = val_loss
        torch.save(model, f"best-{epoch}.pt")
