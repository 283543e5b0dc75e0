import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split


class Letters(Dataset):
    def __init__(self, text, width):
        self.codes, self.width = torch.tensor([ord(letter) for letter in text]), width

    def __len__(self):
        return len(self.codes) - self.width

    def __getitem__(self, at):
        stretch = self.codes[at : at + self.width + 1]
        return stretch[:-1], stretch[1:]


with open("sagas.txt") as file:
    letters = Letters(file.read(), 64)
most, rest = random_split(letters, [0.9, 0.1])  # leak: SPL204
train_loader, val_loader = DataLoader(most), DataLoader(rest)

model = nn.Linear(8, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in val_loader:
    print(nn.functional.cross_entropy(model(inputs), labels))
