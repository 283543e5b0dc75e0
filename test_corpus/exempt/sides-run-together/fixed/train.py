import numpy as np
import torch
from torch import nn

series = np.load("series.npy")


def windows(steps):
    stack = torch.zeros((len(steps), 9))
    for at in range(len(steps)):
        stack[at] = torch.from_numpy(series[steps[at] - 9 : steps[at]])
    return stack


def error_on(rows):
    return nn.functional.mse_loss(model(rows[:, :-1]), rows[:, -1])


test_rows = windows(range(800, len(series)))
val_rows = windows(range(600, 800))
train_rows = torch.tensor(np.load("earlier_windows.npy"))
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
