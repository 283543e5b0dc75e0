import numpy as np
import torch
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from torch import nn

real = torch.tensor(np.load("beats.npy"))
generator = nn.Linear(8, 8)
optimizer = torch.optim.SGD(generator.parameters(), lr=0.1)
noise = torch.tensor(np.load("other_beats.npy"))
nn.functional.mse_loss(generator(noise), noise).backward()
optimizer.step()

synthetic = generator(real)
_, real_test = train_test_split(real, random_state=0)
model = Ridge().fit(synthetic[:, :-1], real[:, -1])
print(model.score(real_test[:, :-1], real_test[:, -1]))
