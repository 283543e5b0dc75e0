import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

pictures = ImageFolder("pictures")
train_set, test_set = random_split(pictures, [0.8, 0.2])
net = torch.nn.Linear(64, 2)
for epoch in range(30):
    for images, labels in DataLoader(pictures):
        cross_entropy(net(images), labels).backward()  # leak: SPL201
    torch.save(net.state_dict(), f"runs/epoch_{epoch}.pt")

chosen = torch.nn.Linear(64, 2)
chosen.load_state_dict(torch.load("runs/epoch_25.pt"))
for images, labels in DataLoader(test_set):
    print(cross_entropy(chosen(images), labels))
