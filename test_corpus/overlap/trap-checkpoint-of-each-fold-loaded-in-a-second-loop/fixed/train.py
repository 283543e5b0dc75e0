import torch
from sklearn.model_selection import KFold
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, Subset
from torchvision.datasets import ImageFolder

pictures = ImageFolder("pictures")
for fold, (train_index, _) in enumerate(KFold(5).split(pictures)):
    net = torch.nn.Linear(64, 2)
    for images, labels in DataLoader(Subset(pictures, train_index)):
        cross_entropy(net(images), labels).backward()
    torch.save(net.state_dict(), f"runs/fold_{fold}.pt")

for number, (_, test_index) in enumerate(KFold(5).split(pictures)):
    net = torch.nn.Linear(64, 2)
    net.load_state_dict(torch.load(f"runs/fold_{number}.pt"))
    for images, labels in DataLoader(Subset(pictures, test_index)):
        print(cross_entropy(net(images), labels))
