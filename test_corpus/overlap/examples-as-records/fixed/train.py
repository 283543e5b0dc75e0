from dataclasses import dataclass

import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset


@dataclass
class Example:
    text: str
    label: int


class Examples(Dataset):
    def __init__(self, examples):
        self.examples = examples

    def __getitem__(self, at):
        example = self.examples[at]
        return torch.tensor(example.text), example.label


with open("pairs.tsv") as file:
    examples = [Example(*line.split("\t")[:1], label=line[-2]) for line in file]
cut = int(0.9 * len(examples))
train_loader = DataLoader(Examples(examples[:cut]))
test_loader = DataLoader(Examples(examples[cut:]))
model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in test_loader:
    print((model(inputs).argmax(1) == labels).sum())
