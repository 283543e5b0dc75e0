import torch
from speech import Recogniser, read_clips


class Experiment:
    def __init__(self):
        self.train_clips = read_clips("train")
        self.val_clips = read_clips("val")
        self.model = Recogniser()
        self.best = 0

    def test(self):
        return self.model.agreement(self.val_clips)

    def run(self):
        for epoch in range(20):
            self.model.train_on(self.train_clips)
            test_acc = self.test()
            if test_acc > self.best:
                self.best = test_acc
                torch.save(self.model, f"best-{epoch}.pt")


Experiment().run()
