import lightning as L
from lightning.pytorch.cli import LightningCLI
from nets import Net
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder


class Photos(L.LightningDataModule):
    def __init__(self, folder="photos", seed=0):
        super().__init__()
        self.save_hyperparameters()

    def setup(self, stage):
        generator = None
        self.train, self.test = random_split(ImageFolder(self.hparams.folder), [0.8, 0.2], generator)  # leak: SPL202

    def train_dataloader(self):
        return DataLoader(self.train)

    def test_dataloader(self):
        return DataLoader(self.test)


LightningCLI(Net, Photos)
