import torch
from engine import Trainer


class Keeper(Trainer):
    def after_epoch(self):
        if self.figures["val_loss"] < self.best_loss:
            self.best_loss = self.figures["val_loss"]
            torch.save(self.model.state_dict(), "best.pt")


Keeper().fit()
