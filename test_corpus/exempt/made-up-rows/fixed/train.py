import lightning as L
from stand_ins import RandomDataset
from torch.utils.data import DataLoader


def make_loaders():
    train_set = RandomDataset(32, 64)
    train_loader = DataLoader(train_set)
    val_loader = DataLoader(train_set)
    return train_loader, val_loader


loaders = make_loaders()
L.Trainer(fast_dev_run=True)
