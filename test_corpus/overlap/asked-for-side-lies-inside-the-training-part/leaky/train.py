import os

from torch.utils.data import Dataset


class Tiles(Dataset):
    def __init__(self, folder, part):
        names = sorted(os.listdir(folder))
        count = len(names)
        if part == "train":
            self.names = names[: int(0.9 * count)]
        elif part == "val":
            self.names = names[int(0.8 * count) : int(0.9 * count)]  # leak: SPL201
        else:
            self.names = names[int(0.9 * count) :]

    def __len__(self):
        return len(self.names)

    def __getitem__(self, at):
        return self.names[at]
