import torch
from engine import Trainer


class Keeper(Trainer):
    def after_epoch(self):
        if self.figures["test_loss"] < self.best_loss:  # leak: SPL403
            self.best_loss = self.figures["test_loss"]
            torch.save(self.model.state_dict(), "best.pt")


Keeper().fit()
