import numpy as np
import torch
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from torch import nn

real = torch.tensor(np.load("beats.npy"))
decoder, critic = nn.Linear(8, 8), nn.Linear(8, 1)
optimizer = torch.optim.SGD([*decoder.parameters(), *critic.parameters()], lr=0.1)
nn.functional.mse_loss(decoder(real), real).backward()
optimizer.step()

with torch.no_grad():
    made = decoder(real)
made_train, made_test = train_test_split(made, random_state=0)
critic(made_train).mean().backward()
optimizer.step()
print(mean_squared_error(made_test, critic(made_test)))
