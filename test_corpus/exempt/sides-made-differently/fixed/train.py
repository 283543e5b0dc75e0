import torch
from monai.data import DataLoader, Dataset, create_test_image_2d
from monai.utils import CommonKeys

keys = (CommonKeys.IMAGE, CommonKeys.LABEL)
data = []
for _ in range(300):
    image, outline = create_test_image_2d(64, 64)
    data.append({keys[0]: image, keys[1]: outline})
train_ds = Dataset(data[:240])
val_ds = Dataset(data[240:])
train_loader = DataLoader(train_ds)
val_loader = DataLoader(val_ds)
torch.load("trainer.pt").fit(train_loader, val_loader)
