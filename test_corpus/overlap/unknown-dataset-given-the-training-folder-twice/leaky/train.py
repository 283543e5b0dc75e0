import torch
from orchard import Leaves, Trainer


def run(options):
    train_set = Leaves(options.train_dir, augment=True)
    val_set = Leaves(options.train_dir, augment=False)  # leak: SPL201
    Trainer().fit(torch.utils.data.DataLoader(train_set, shuffle=True), torch.utils.data.DataLoader(val_set))
