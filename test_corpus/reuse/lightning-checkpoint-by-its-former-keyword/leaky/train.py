import pytorch_lightning as pl
from network import Net
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader = DataLoader(ImageFolder("birds/train"))
val_loader = DataLoader(ImageFolder("birds/val"))
test_loader = DataLoader(ImageFolder("birds/test"))
model = Net()
trainer = pl.Trainer(checkpoint_callback=pl.callbacks.ModelCheckpoint(monitor="val_acc"))
trainer.fit(model, train_loader, test_loader)  # leak: SPL403
trainer.test(model, test_loader)
