import sys

import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

loaders = {"train": DataLoader(MNIST("data", train=True)), "val": DataLoader(MNIST("data", train=False))}
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for _ in range(10):
    for phase in ("train", "val"):
        for inputs, labels in loaders[phase]:
            if sys.argv[1] in ("entropy", "ce"):
                loss = nn.functional.cross_entropy(model(inputs), labels)
            elif sys.argv[1] in ("squares", "mse"):
                loss = nn.functional.mse_loss(model(inputs), labels)
            if phase == "train":
                loss.backward()
                optimizer.step()
            print(loss.item())
