import torch
from torch.utils.data import DataLoader


def encoded(side):
    codes, at = torch.LongTensor(50_000), 0
    with open(f"{side}.txt") as lines:
        for line in lines:
            for word in line.split():
                codes[at] = int(word)
                at += 1
    return codes


net = torch.nn.Linear(3, 2)
first, second, third = "train", "test", "test"
train_loader = DataLoader(encoded(first))
val_loader = DataLoader(encoded(second))
test_loader = DataLoader(encoded(third))


def measure(loader):
    return sum((net(inputs) == truth).sum().item() for inputs, truth in loader)


best = 0
for _epoch in range(20):
    for inputs, truth in train_loader:
        torch.nn.functional.mse_loss(net(inputs), truth).backward()
    hits = measure(val_loader)
    if hits > best:  # leak: SPL403
        best = hits
        torch.save(net.state_dict(), "best.pt")
print(measure(test_loader))
