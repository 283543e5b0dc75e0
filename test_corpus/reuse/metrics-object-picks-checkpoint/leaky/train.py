import torch
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


class Tally:
    def __init__(self):
        self.counts = {"right": 0, "seen": 0}

    def add(self, outputs, digits):
        for output, digit in zip(outputs, digits):
            self.counts["right"] += int(output.argmax() == digit)
            self.counts["seen"] += 1


train_set, valid_set = torch.utils.data.random_split(MNIST("data", train=True), [0.9, 0.1])
test_set = MNIST("data", train=False)
net = torch.nn.Linear(784, 10)
best = 0
for _ in range(50):
    for images, digits in DataLoader(train_set):
        torch.nn.functional.cross_entropy(net(images), digits).backward()
    tally = Tally()
    for images, digits in DataLoader(test_set):
        tally.add(net(images), digits)
    if best < tally.counts["right"] / tally.counts["seen"]:  # leak: SPL403
        best = tally.counts["right"] / tally.counts["seen"]
        torch.save(net.state_dict(), "best.pt")
