import numpy as np
from sklearn.model_selection import KFold
from torch import nn, optim

X, y = np.load("x.npy"), np.load("y.npy")
base = nn.Linear(8, 1)
for inside, outside in KFold(5).split(X):
    model = nn.DataParallel(base).to("cuda")
    optimizer = optim.Adam(model.parameters())
    nn.functional.mse_loss(model(X[inside]), y[inside]).backward()  # leak: SPL201
    optimizer.step()
    print(nn.functional.mse_loss(model(X[outside]), y[outside]))
