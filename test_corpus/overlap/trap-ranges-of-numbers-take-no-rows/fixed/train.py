import torch
from project import counts
from torch.utils.data import DataLoader, TensorDataset

train_rows, val_rows = counts()
train_set = TensorDataset(torch.arange(0, train_rows))
val_set = TensorDataset(torch.arange(train_rows, train_rows + val_rows))
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
