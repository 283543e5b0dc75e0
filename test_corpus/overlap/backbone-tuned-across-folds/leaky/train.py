import numpy as np
import torch
from sklearn.metrics import accuracy_score
from sklearn.model_selection import KFold
from torchvision.models import resnet18

X, Y = torch.tensor(np.load("images.npy")), torch.tensor(np.load("classes.npy"))
trunk = resnet18()
for kept, left in KFold(4).split(X):
    top = torch.nn.Linear(1000, 3)
    optimizer = torch.optim.Adam(list(trunk.parameters()) + list(top.parameters()))
    features = trunk(X[kept])  # leak: SPL201
    torch.nn.functional.cross_entropy(top(features), Y[kept]).backward()
    optimizer.step()
    print(accuracy_score(Y[left], top(trunk(X[left])).argmax(1)))
