from pathlib import Path

import nibabel
import torch
from torch.utils.data import DataLoader, Dataset, random_split


class Scans(Dataset):
    def __init__(self, root):
        self.index = []
        for path in Path(root).glob("*.nii.gz"):
            depth = nibabel.load(path).shape[-1]
            self.index += [(path, z) for z in range(depth)]

    def __getitem__(self, at):
        path, z = self.index[at]
        return nibabel.load(path).get_fdata()[..., z], 0


kept, held = random_split(Scans("mri"), [0.8, 0.2])  # leak: SPL601
net = torch.nn.Linear(64, 2)
for x, y in DataLoader(kept):
    torch.nn.functional.cross_entropy(net(x), y).backward()
print([int(net(x).argmax() == y) for x, y in DataLoader(held)])
