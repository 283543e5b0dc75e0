import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, random_split

_, test_set = random_split(torch.load("episodes.pt"), [0.8, 0.2])
test_loader = DataLoader(test_set)
for episode, labels in test_loader:
    first, second = episode[:, :5], episode[:, 5:]
    head = torch.nn.Linear(64, 5)
    optimizer = torch.optim.SGD(head.parameters(), lr=0.1)
    for _ in range(100):
        cross_entropy(head(first), labels[:, :5]).backward()
        optimizer.step()
    test_accuracy = (head(second).argmax(1) == labels[:, 5:]).float().mean()
    print(test_accuracy)
