import os

from torch.utils.data import DataLoader, random_split

folders = os.listdir("birds")
train_set, val_set = random_split(folders, [0.8, 0.2])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
