import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

photos = ImageFolder("photos")
sides = dict(zip(("train", "val"), torch.utils.data.random_split(photos, [0.8, 0.2])))
loaders = {phase: DataLoader(sides[phase]) for phase in ("train", "val")}
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for _ in range(5):
    for phase, loader in loaders.items():
        training = phase == "train"
        for inputs, labels in loader:
            loss = nn.functional.cross_entropy(model(inputs), labels)
            if training:
                loss.backward()
                optimizer.step()
            print(loss.item())
