import torch
from orchard import Leaves, fit, validate


def run(options, first, second):
    train_set = Leaves(options.train_dir, augment=True)
    val_set = Leaves(options.train_dir, augment=False)
    train_loader = torch.utils.data.DataLoader(torch.utils.data.Subset(train_set, first))
    val_loader = torch.utils.data.DataLoader(torch.utils.data.Subset(val_set, second))
    model = fit(train_loader)
    validate(model, train_loader)
    validate(model, val_loader)
