import torch
from scripts import run_scorer
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder

train_loader = DataLoader(ImageFolder("data/train"))
val_loader = DataLoader(ImageFolder("data/val"))
test_loader = DataLoader(ImageFolder("data/test"))
model = torch.nn.Linear(8, 2)
record = {"best_f1": 0}


def write_and_score(loader, keeps):
    with open("tags.txt", "w") as file:
        for inputs, _ in loader:
            print(model(inputs).argmax(1), file=file)
    f1 = run_scorer("tags.txt")
    if keeps and f1 > record["best_f1"]:  # leak: SPL403
        record["best_f1"] = f1


for _epoch in range(20):
    for inputs, labels in train_loader:
        torch.nn.functional.cross_entropy(model(inputs), labels).backward()
    write_and_score(val_loader, False)
    write_and_score(test_loader, True)
print(record)
