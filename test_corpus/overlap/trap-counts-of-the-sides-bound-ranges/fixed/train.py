import torch
from project import counts
from torch.utils.data import DataLoader, TensorDataset

nb_train, nb_val = counts()
train_set = TensorDataset(torch.arange(0, nb_train))
val_set = TensorDataset(torch.arange(nb_train, nb_train + nb_val))
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
