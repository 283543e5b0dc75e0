import torch
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision.datasets import Caltech101


class Shrunk(Dataset):
    def __init__(self, photos):
        self.photos = photos

    def __len__(self):
        return len(self.photos)

    def __getitem__(self, index):
        photo, _ = self.photos[index]
        return photo.resize((64, 64)), photo


trainset, testset = random_split(Caltech101("data", download=True), [0.8, 0.2])
small_train, small_test = Shrunk(trainset), Shrunk(testset)
train_loader, test_loader = DataLoader(small_train), DataLoader(small_test)
model = torch.nn.Conv2d(3, 3, 1)
optimizer = torch.optim.Adam(model.parameters())
for small, full in train_loader:
    torch.nn.functional.mse_loss(model(small), full).backward()
    optimizer.step()
for small, full in test_loader:
    print(torch.nn.functional.mse_loss(model(small), full))
