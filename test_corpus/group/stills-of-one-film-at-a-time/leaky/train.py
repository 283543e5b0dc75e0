from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

birds = ImageFolder("birds")
train_set, val_set = random_split(birds, [0.8, 0.2])  # leak: SPL601
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
