import torch
from lxml import etree
from torch.utils.data import DataLoader, Dataset


class Boxes(Dataset):
    def __init__(self, listing):
        with open(listing) as file:
            self.paths = [line.strip() for line in file.readlines()]

    def __len__(self):
        return len(self.paths)

    def __getitem__(self, index):
        with open(self.paths[index]) as file:
            tree = etree.fromstring(file.read())
        fields = {}
        for node in tree:
            one = {node.tag: node.text}
            fields[node.tag] = one[node.tag]
        return torch.tensor(float(fields["width"])), torch.tensor(float(fields["label"]))


model = torch.nn.Linear(1, 1)
for x, y in DataLoader(Boxes("train.txt")):
    torch.nn.functional.mse_loss(model(x), y).backward()
for x, y in DataLoader(Boxes("test.txt")):
    print(torch.nn.functional.mse_loss(model(x), y))
