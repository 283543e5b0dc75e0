from torch.utils.data import DataLoader, SubsetRandomSampler
from torchvision.datasets import MNIST

train_set = MNIST("data", train=True)
val_set = MNIST("data", train=True)
numbers = list(range(len(train_set)))
train_loader = DataLoader(train_set, 64, False, SubsetRandomSampler(numbers[:55000]))
val_loader = DataLoader(val_set, 64, False, SubsetRandomSampler(numbers[55000:]))
