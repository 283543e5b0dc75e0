from xml.etree import ElementTree

import torch
from torch.utils.data import DataLoader


def reviews(side):
    nodes = ElementTree.parse(f"{side}.xml").getroot().findall("review")
    return [(node.text, node.attrib["stars"]) for node in nodes]


net = torch.nn.Linear(3, 2)
first, second, third = "train", "val", "test"
train_loader = DataLoader(reviews(first))
val_loader = DataLoader(reviews(second))
test_loader = DataLoader(reviews(third))


def overlap_on(loader):
    shared = 0
    for inputs, truth in loader:
        shared += (net(inputs) == truth).sum().item()
    return shared / len(loader)


best = 0
for _epoch in range(20):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    agreement = overlap_on(val_loader)
    if agreement > best:
        best = agreement
        torch.save(net.state_dict(), "best.pt")
print(overlap_on(test_loader))
