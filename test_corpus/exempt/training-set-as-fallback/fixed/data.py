from scans import Scans
from torch.utils.data import DataLoader


def make_loaders(root, other_root):
    train_set = Scans(root, "train")
    val_set = Scans(other_root, "val") if other_root else train_set
    train_loader = DataLoader(train_set)
    val_loader = DataLoader(val_set)
    return train_loader, val_loader
