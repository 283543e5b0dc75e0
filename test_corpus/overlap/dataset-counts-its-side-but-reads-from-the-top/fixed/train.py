import numpy as np
import torch
from sklearn.model_selection import train_test_split
from torch import nn
from torch.utils.data import DataLoader, Dataset


class Spectra(Dataset):
    def __init__(self, spectra, minerals, chosen):
        self.spectra, self.minerals, self.chosen = spectra, minerals, chosen

    def __len__(self):
        return len(self.chosen)

    def __getitem__(self, at):
        at = self.chosen[at]
        return self.spectra[at], self.minerals[at]


spectra, minerals = np.load("spectra.npy"), np.load("minerals.npy")
first, second = train_test_split(np.arange(len(spectra)), random_state=0)
train_loader = DataLoader(Spectra(spectra, minerals, first))
val_loader = DataLoader(Spectra(spectra, minerals, second))

model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in val_loader:
    print(nn.functional.cross_entropy(model(inputs), labels))
