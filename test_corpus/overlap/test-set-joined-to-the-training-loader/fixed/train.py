from fitting import learn
from torch.utils.data import DataLoader
from torchvision.datasets import FashionMNIST

train_set, test_set = FashionMNIST("data", train=True), FashionMNIST("data", train=False)
train_loader = DataLoader(train_set, shuffle=True)
test_loader = DataLoader(test_set)
learn(train_loader, test_loader)
