from torch.utils.data import DataLoader, Subset
from torchvision.datasets import CIFAR10
from trainer import Trainer

train_set = CIFAR10("data", train=True)
val_set = CIFAR10("data", train=True)
Trainer().run(DataLoader(Subset(train_set, range(45000))), DataLoader(Subset(val_set, range(45000, 50000))))
