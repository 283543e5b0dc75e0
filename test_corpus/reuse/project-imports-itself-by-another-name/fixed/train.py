from Tagger.steps.fitting import fit
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader, val_loader = DataLoader(ImageFolder("train")), DataLoader(ImageFolder("val"))
test_loader = DataLoader(ImageFolder("test"))
fit(train_loader, val_loader, test_loader)
