import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, SubsetRandomSampler
from torchvision.datasets import MNIST


class Loader(DataLoader):
    def __init__(self, dataset):
        order = np.arange(len(dataset))
        np.random.shuffle(order)
        self.held = SubsetRandomSampler(order[:100])
        self.options = {"dataset": dataset, "batch_size": 32}
        super().__init__(sampler=SubsetRandomSampler(np.delete(order, np.arange(0, 100))), **self.options)

    def held_out(self):
        return DataLoader(sampler=self.held, **self.options)


train_loader = Loader(MNIST("data", train=True))
test_loader = train_loader.held_out()
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
