import sys

import zoo
from torch.utils.data import DataLoader
from trainer import Trainer

make = getattr(zoo, sys.argv[1])
train_loader = DataLoader(make(train=True))
val_loader = DataLoader(make(train=True))  # leak: SPL201
Trainer().run(train_loader, val_loader)
