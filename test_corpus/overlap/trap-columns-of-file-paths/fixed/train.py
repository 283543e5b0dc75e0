import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Slides(Dataset):
    def __init__(self, group):
        table = pd.read_csv("slides.csv")
        self.paths = table[group + "_path"].dropna().to_list()
        self.labels = table[group + "_label"].dropna().to_list()

    def __getitem__(self, at):
        return torch.load(self.paths[at]), self.labels[at]


train_loader = DataLoader(Slides("train"))
test_loader = DataLoader(Slides("test"))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
