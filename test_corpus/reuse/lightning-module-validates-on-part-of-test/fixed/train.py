import pytorch_lightning as pl
from nets import Net
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import MNIST


class Digits(pl.LightningDataModule):
    def setup(self, stage=None):
        self.train, self.test = MNIST("data", train=True), MNIST("data", train=False)
        self.val, self.train = random_split(self.train, [1000, 59000])

    def train_dataloader(self):
        return DataLoader(self.train)

    def val_dataloader(self):
        return DataLoader(self.val)

    def test_dataloader(self):
        return DataLoader(self.test)


trainer = pl.Trainer(callbacks=[pl.callbacks.ModelCheckpoint(monitor="val_loss")])
trainer.fit(Net(), Digits())
trainer.test()
