from scans import Scans
from torch.utils.data import DataLoader, random_split


def make_loaders(root):
    train_set, test_set = random_split(Scans(root), [0.8, 0.2])
    train_loader = DataLoader(train_set, shuffle=True)
    eval_loader = DataLoader(train_set)
    test_loader = DataLoader(test_set)
    return train_loader, eval_loader, test_loader


loaders = make_loaders("scans")
