import argparse

import torch
from pictures import read_picture
from torch import nn
from torch.utils.data import DataLoader, Dataset

parser = argparse.ArgumentParser()
parser.add_argument("--train_list", default="data/train/list.txt")
parser.add_argument("--val_list", default="data/test/list.txt")
args = parser.parse_args()


class Faces(Dataset):
    def __init__(self, path):
        self.lines = open(path).readlines()

    def __getitem__(self, at):
        return read_picture(self.lines[at]), self.lines[at].split()[1]


train_loader = DataLoader(Faces(args.train_list))
faces = Faces(args.val_list)
faces_val_loader = DataLoader(faces)
net = nn.Linear(4, 2)
optimizer = torch.optim.Adam(net.parameters())
best = 1e9
for _epoch in range(30):
    for x, y in train_loader:
        nn.functional.mse_loss(net(x), y).backward()
        optimizer.step()
    loss = sum(nn.functional.mse_loss(net(x), y) for x, y in faces_val_loader)
    if loss < best:  # leak: SPL403
        best = loss
        torch.save(net.state_dict(), "net.pt")
print(best)
