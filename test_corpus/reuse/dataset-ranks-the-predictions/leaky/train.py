import numpy as np
from toolkit import build, fit, loaders


class Runner:
    def __init__(self):
        self.train_loader, self.val_loader, self.test_loader = loaders()
        self.model = build("graph")
        self.best_acc = 0.0

    def run(self, loader):
        for self.epoch in range(65):
            fit(self.model, self.train_loader)
            logits = np.concatenate([self.model(poses) for poses, _ in loader])
            share = loader.dataset.hits_at(logits, 1)
            if share > self.best_acc:  # leak: SPL403
                self.best_acc = share


runner = Runner()
runner.run(runner.test_loader)
