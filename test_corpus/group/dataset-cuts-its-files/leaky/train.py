import glob

import librosa
import torch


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


train, test = torch.utils.data.random_split(Clips(glob.glob("a/*.wav")), [0.8, 0.2])  # leak: SPL601
