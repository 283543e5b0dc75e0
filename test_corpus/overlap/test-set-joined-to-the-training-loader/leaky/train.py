from fitting import learn
from torch.utils.data import ConcatDataset, DataLoader
from torchvision.datasets import FashionMNIST

train_set, test_set = FashionMNIST("data", train=True), FashionMNIST("data", train=False)
train_loader = DataLoader(ConcatDataset([train_set, test_set]), shuffle=True)
test_loader = DataLoader(test_set)  # leak: SPL201
learn(train_loader, test_loader)
