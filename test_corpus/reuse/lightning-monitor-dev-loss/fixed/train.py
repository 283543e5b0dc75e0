import lightning as L
from lightning.pytorch.callbacks import EarlyStopping
from torch.utils.data import DataLoader, random_split
from torchvision import datasets


class Net(L.LightningModule):
    def validation_step(self, batch, index):
        self.log("dev_loss", self.loss(batch))


train, test = datasets.MNIST("data", train=True), datasets.MNIST("data", train=False)
train, val = random_split(train, [0.9, 0.1])
trainer, model = L.Trainer(callbacks=[EarlyStopping("dev_loss")]), Net()
trainer.fit(model, DataLoader(train), DataLoader(val))
trainer.test(model, DataLoader(test))
