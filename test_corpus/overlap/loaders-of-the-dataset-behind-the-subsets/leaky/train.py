from fitting import learn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

larger, smaller = random_split(ImageFolder("moths"), [0.8, 0.2])
train_loader = DataLoader(larger.dataset, batch_size=16, shuffle=True)
val_loader = DataLoader(smaller.dataset, batch_size=16)  # leak: SPL201
learn(train_loader, val_loader)
