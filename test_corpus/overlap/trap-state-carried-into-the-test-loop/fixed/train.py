import torch
from signals import load, split_in_time

train_dataset, test_dataset = split_in_time(load())
model = torch.nn.GRUCell(4, 1)
optimizer = torch.optim.Adam(model.parameters())
state = None
for _ in range(10):
    for snapshot in train_dataset:
        guess, state = model(snapshot.x, state)
        torch.mean((guess - snapshot.y) ** 2).backward()
        optimizer.step()
for snapshot in test_dataset:
    guess, state = model(snapshot.x, state)
    print(torch.mean((guess - snapshot.y) ** 2))
