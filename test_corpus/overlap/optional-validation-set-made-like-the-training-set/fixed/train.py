import sys

from torch.utils.data import DataLoader
from zoo import build_dataset, fit

train_set = build_dataset(is_train=True)
if "--quick" in sys.argv:
    val_set = None
else:
    val_set = build_dataset(is_train=False)
fit(DataLoader(train_set), val_set and DataLoader(val_set))
