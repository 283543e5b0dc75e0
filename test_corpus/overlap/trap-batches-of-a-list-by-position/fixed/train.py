import numpy as np
import torch
from sklearn.model_selection import StratifiedKFold
from torch import nn
from torch.utils.data import DataLoader

graphs = [(x, y) for x, y in torch.load("graphs.pt")]
folds = list(StratifiedKFold(10).split(np.zeros(len(graphs)), [y for _, y in graphs]))
kept, held = folds[int(input())]
train_loader, test_loader = DataLoader([graphs[at] for at in kept]), DataLoader([graphs[at] for at in held])
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
