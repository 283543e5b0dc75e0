from scans import Scans
from torch.utils.data import DataLoader, random_split


def make_loaders(root):
    train_set, val_set = random_split(Scans(root), [0.8, 0.2])
    train_loader = DataLoader(train_set, shuffle=True)
    val_loader = DataLoader(val_set)
    return train_loader, val_loader


loaders = make_loaders("scans")
