import torch
from orchard import Leaves, Trainer


def run(options):
    train_set = Leaves(options.train_dir, augment=True)
    val_set = Leaves(options.val_dir, augment=False)
    Trainer().fit(torch.utils.data.DataLoader(train_set, shuffle=True), torch.utils.data.DataLoader(val_set))
