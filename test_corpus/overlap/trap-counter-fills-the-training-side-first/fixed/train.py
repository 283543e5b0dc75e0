import glob

import cv2
import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

X_train, X_test, seen = np.zeros((800, 64)), np.zeros((200, 64)), 0
for path in glob.glob("faces/*.png"):
    if seen < 800:
        X_train[seen] = cv2.imread(path)
    else:
        X_test[seen - 800] = cv2.imread(path)
    seen += 1
train_loader = DataLoader(TensorDataset(X_train, np.load("a.npy")))
test_loader = DataLoader(TensorDataset(X_test, np.load("b.npy")))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
