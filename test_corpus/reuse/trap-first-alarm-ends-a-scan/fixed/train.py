import numpy as np
import torch
from series import flags_of
from torch import nn

train_set, test_set = torch.load("train.pt"), torch.load("test.pt")
model = nn.Linear(8, 8)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for epoch in range(10):
    nn.functional.mse_loss(model(train_set), train_set).backward()
    optimizer.step()
    errors = nn.functional.mse_loss(model(test_set), test_set, reduction="none")
    first = np.nan
    for place, flag in enumerate(flags_of(errors)):
        if flag > 0:
            first = place
            break
    print(epoch, first)
