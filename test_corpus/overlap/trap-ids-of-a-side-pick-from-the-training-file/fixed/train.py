import pandas as pd
import torch
from torch.utils.data import DataLoader, Dataset


class Rows(Dataset):
    def __init__(self, mode):
        chosen = pd.read_csv(f"ids_{mode}.csv")
        self.table = pd.read_csv("train.csv").merge(chosen, on="id").to_numpy()

    def __getitem__(self, at):
        return self.table[at, :-1], self.table[at, -1]


train_set, val_set = Rows("train"), Rows("val")
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(8, 2)
for inputs, labels in train_loader:
    torch.nn.functional.cross_entropy(model(inputs), labels).backward()
for inputs, labels in val_loader:
    print((model(inputs).argmax(1) == labels).sum())
