import glob

import cv2
import torch
from torch import nn
from torch.utils.data import DataLoader

kept, held = [], []
for label, folder in enumerate(glob.glob("faces/*")):
    for number, path in enumerate(glob.glob(folder + "/*.png")):
        (kept if number < 7 else held).append((cv2.imread(path), label))
train_loader, test_loader = DataLoader(kept), DataLoader(held)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
