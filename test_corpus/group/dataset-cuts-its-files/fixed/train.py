import glob

import librosa
import torch
from sklearn.model_selection import train_test_split


class Clips(torch.utils.data.Dataset):
    def __init__(self, paths):
        self.items = []
        for path in paths:
            signal, rate = librosa.load(path)
            for k in range(10):
                self.items.append((signal[k * 100 : (k + 1) * 100], path[:3]))

    def __len__(self):
        return len(self.items)

    def __getitem__(self, at):
        return self.items[at]


train, test = (Clips(part) for part in train_test_split(glob.glob("a/*.wav")))
