import numpy as np
import torch
from torch import nn


def halves(rows):
    order = np.random.permutation(len(rows))
    return rows[order[:500]], rows[order[500:]]


def imitate(rows):
    made = rows.clone()
    made.normal_()
    return made


real = torch.tensor(np.load("voices.npy"))
real_train, real_test = halves(real)
fake_train, fake_test = halves(imitate(real))
critic = nn.Linear(8, 1)
optimizer = torch.optim.SGD(critic.parameters(), lr=0.1)
for _epoch in range(50):
    real_loss = nn.functional.mse_loss(critic(real_train), torch.ones(500, 1))
    fake_loss = nn.functional.mse_loss(critic(fake_train), torch.zeros(500, 1))
    (real_loss + fake_loss).backward()
    optimizer.step()
print(nn.functional.mse_loss(critic(real_test), torch.ones(500, 1)))
print(nn.functional.mse_loss(critic(fake_test), torch.zeros(500, 1)))
