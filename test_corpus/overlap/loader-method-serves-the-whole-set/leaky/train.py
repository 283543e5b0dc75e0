import lightning as L
from scans import Scans
from torch.utils.data import DataLoader, random_split


class ScanData(L.LightningDataModule):
    def setup(self, stage):
        self.scans = Scans("scans")
        self.kept, self.held = random_split(self.scans, [0.8, 0.2])

    def train_dataloader(self):
        return DataLoader(self.scans, shuffle=True)

    def val_dataloader(self):
        return DataLoader(self.held)  # leak: SPL201


data = ScanData()
data.setup("fit")
print(data.train_dataloader(), data.val_dataloader())
