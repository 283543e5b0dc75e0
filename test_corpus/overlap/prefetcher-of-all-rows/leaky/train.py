import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


class Prefetcher:
    def __init__(self, loader):
        self.loader = loader

    def __iter__(self):
        self.batches = iter(self.loader)
        return self

    def __next__(self):
        inputs, labels = next(self.batches)
        return inputs.cuda(), labels.cuda()


dataset = TensorDataset(torch.load("inputs.pt"), torch.load("labels.pt"))
kept, held = torch.utils.data.random_split(dataset, [0.8, 0.2])
train_loader = Prefetcher(DataLoader(dataset))
test_loader = Prefetcher(DataLoader(held))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()  # leak: SPL201
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
