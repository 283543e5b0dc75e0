import torch
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

train_set, val_set = random_split(ImageFolder("leaves"), [0.8, 0.2])
train_loader, val_loader = DataLoader(train_set), DataLoader(val_set)
model = torch.nn.Linear(64, 4)
optimizer = torch.optim.Adam(model.parameters())
criterion = torch.nn.CrossEntropyLoss()

for epoch in range(20):
    for images, kinds in train_loader:
        loss = criterion(model(images), kinds)
        loss.backward()
        optimizer.step()
    val_loss = 0.0
    for images, kinds in val_loader:
        loss = criterion(model(images), kinds)  # leak: SPL201
        loss.backward()
        optimizer.step()
        val_loss += loss.item()
    print(epoch, val_loss)
