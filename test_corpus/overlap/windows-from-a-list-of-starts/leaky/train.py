import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Segments(Dataset):
    def __init__(self, signal, width, overlap):
        self.signal, self.width = signal, width
        self.starts = [start for start in range(0, len(signal) - width, int(width * (1 - overlap)))]

    def __getitem__(self, at):
        start = self.starts[at]
        return self.signal[start : start + self.width, :-1], self.signal[start, -1]


segments = Segments(np.load("motion.npy"), 128, 0.5)
kept, held = torch.utils.data.random_split(segments, [0.8, 0.2])  # leak: SPL204
train_loader, test_loader = DataLoader(kept), DataLoader(held)
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
