import lightning as L
from lightning.pytorch.callbacks import EarlyStopping
from torch.utils.data import DataLoader
from torchvision import datasets


class Net(L.LightningModule):
    def validation_step(self, batch, index):
        self.log("dev_loss", self.loss(batch))


train, test = datasets.MNIST("data", train=True), datasets.MNIST("data", train=False)
trainer, model = L.Trainer(callbacks=[EarlyStopping("dev_loss")]), Net()
trainer.fit(model, DataLoader(train), DataLoader(test))  # leak: SPL403
trainer.test(model, DataLoader(test))
