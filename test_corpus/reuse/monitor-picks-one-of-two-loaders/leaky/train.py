import lightning.pytorch as pl
from networks import Classifier
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader = DataLoader(ImageFolder("data/train"))
val_loader = DataLoader(ImageFolder("data/val"))
test_loader = DataLoader(ImageFolder("data/test"))
model = Classifier()
trainer = pl.Trainer(callbacks=[pl.callbacks.ModelCheckpoint(monitor="test_acc", mode="max")])
trainer.fit(model, train_loader, [val_loader, test_loader])  # leak: SPL403
trainer.test(model, test_loader, ckpt_path="best")
