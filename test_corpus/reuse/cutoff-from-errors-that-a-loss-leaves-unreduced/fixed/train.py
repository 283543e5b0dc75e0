import numpy as np
import torch
from sklearn.metrics import f1_score
from torch import nn
from torch.utils.data import DataLoader

train_loader = DataLoader(np.load("pumps_train.npy"))
test_loader = DataLoader(np.load("pumps_test.npy"))
model = nn.Sequential(nn.Linear(8, 2), nn.Linear(2, 8))
for readings in train_loader:
    nn.functional.mse_loss(model(readings), readings).backward()
squared = nn.MSELoss(reduction="none")


def errors(loader):
    return np.concatenate([torch.mean(squared(model(readings), readings), dim=-1) for readings in loader])


usual, seen = errors(train_loader), errors(test_loader)
limit = np.percentile(usual, 99)
print(f1_score(np.load("pumps_test_faults.npy"), seen > limit))
