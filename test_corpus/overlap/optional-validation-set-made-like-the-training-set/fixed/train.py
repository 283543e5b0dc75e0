import sys

from torch.utils.data import DataLoader
from zoo import build_dataset, fit

train_dir, val_dir = sys.argv[1:3]
train_set = build_dataset(train_dir)
if "--quick" in sys.argv:
    val_set = None
else:
    val_set = build_dataset(val_dir)
fit(DataLoader(train_set), val_set and DataLoader(val_set))
