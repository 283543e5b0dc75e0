import copy

from scans import Scans, Trainer
from torch.utils.data import DataLoader

train_set = Scans("scans", "train")
val_set = copy.deepcopy(train_set)
val_set.set_mode("val")
train_loader = DataLoader(train_set)
val_loader = DataLoader(val_set)
Trainer().run(train_loader, val_loader)
