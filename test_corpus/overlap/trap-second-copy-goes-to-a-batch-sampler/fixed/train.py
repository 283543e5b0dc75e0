from project import Images, settings
from torch.utils.data import DataLoader


def loaders(first, second, augment, resize):
    train_set = Images(settings.train_dir, transform=augment)
    val_set = Images(settings.train_dir, transform=resize)
    return DataLoader(train_set, batch_sampler=first), DataLoader(val_set, batch_sampler=second)
