import pandas as pd
import torch
from sklearn.preprocessing import StandardScaler
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Series(Dataset):
    def __init__(self, part, width):
        values = pd.read_csv("load.csv").values
        first, last = int(len(values) * 0.7), int(len(values) * 0.2)
        starts = [0, first - width, len(values) - last - width]
        stops = [first, len(values) - last, len(values)]
        scaler = StandardScaler().fit(values[starts[0] : stops[0]])
        at = {"train": 0, "val": 1, "test": 2}[part]
        self.values, self.width = scaler.transform(values)[starts[at] : stops[at]], width

    def __getitem__(self, at):
        return self.values[at : at + self.width], self.values[at + self.width]


train_loader = DataLoader(Series("train", 96))
test_loader = DataLoader(Series("test", 96))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
