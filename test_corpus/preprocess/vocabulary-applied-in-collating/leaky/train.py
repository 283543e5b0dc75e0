import pandas as pd
import torch
from sklearn.model_selection import train_test_split
from torch import nn
from torch.utils.data import DataLoader
from torchtext.vocab import build_vocab_from_iterator

posts = pd.read_csv("posts.csv")
first, second = train_test_split(posts, random_state=0)
numbers = build_vocab_from_iterator(posts["words"], min_freq=3)  # leak: SPL103


def together(batch):
    return torch.tensor([numbers(words) for words, _ in batch]), torch.tensor([stars for _, stars in batch])


train = list(zip(first["words"], first["stars"]))
test = list(zip(second["words"], second["stars"]))
net, criterion = nn.Linear(3, 1), nn.MSELoss()
for x, y in DataLoader(train, collate_fn=together):
    criterion(net(x), y).backward()
for x, y in DataLoader(test, collate_fn=together):
    print(criterion(net(x), y).item())
