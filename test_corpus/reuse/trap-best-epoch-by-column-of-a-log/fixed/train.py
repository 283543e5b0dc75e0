import numpy as np
import torch
from torch.nn.functional import mse_loss

X_train, y_train = torch.load("train.pt")
X_test, y_test = torch.load("test.pt")
model = torch.nn.Linear(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
log = []
for epoch in range(50):
    fitted = mse_loss(model(X_train), y_train)
    tried = mse_loss(model(X_test), y_test)
    log.append([epoch, fitted.item(), tried.item()])
    fitted.backward()
    optimizer.step()
best = np.argmin(np.array(log)[:, 1])
print(log[best])
