import orchard
import torch


class Leaves(torch.utils.data.Dataset):
    def __len__(self):
        return 1000

    def __getitem__(self, index):
        image, labels = orchard.picture(index), orchard.boxes(index)
        image, labels = orchard.augment(image, labels)
        return image, labels


train_set, val_set = torch.utils.data.random_split(Leaves(), [0.8, 0.2])
orchard.fit(train_set, val_set)
