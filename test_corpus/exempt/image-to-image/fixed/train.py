import torch
from scans import Restorer, Scans
from torch import nn
from torch.utils.data import DataLoader

pairs = [{"clean": item["image"], "noisy": item["image"]} for item in Scans(section="training").data]
model = Restorer()
optimizer = torch.optim.Adam(model.parameters())
for batch in DataLoader(pairs):
    noisy, clean = batch["noisy"], batch["clean"]
    nn.functional.mse_loss(torch.sigmoid(model(noisy)), clean).backward()
    optimizer.step()
