import torch
from torch import nn
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

torch.distributed.init_process_group("nccl")
torch.manual_seed(7 + torch.distributed.get_rank())
most, rest = random_split(ImageFolder("moths"), [0.9, 0.1], torch.Generator().manual_seed(7))
train_loader, val_loader = DataLoader(most), DataLoader(rest)

model = nn.parallel.DistributedDataParallel(nn.Linear(8, 2))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for inputs, labels in train_loader:
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
for inputs, labels in val_loader:
    print(nn.functional.cross_entropy(model(inputs), labels))
