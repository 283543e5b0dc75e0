import glob
import random

from PIL import Image
from torch.utils.data import Dataset


class Tiles(Dataset):
    def __init__(self, root, split):
        paths = glob.glob(root + "/*.png")
        order = [*range(len(paths))]
        random.Random(0).shuffle(order)
        cut = int(0.8 * len(paths))
        self.paths = paths
        self.order = order[:cut] if split == "train" else order[cut:]

    def __getitem__(self, at):
        return Image.open(self.paths[self.order[at]])
