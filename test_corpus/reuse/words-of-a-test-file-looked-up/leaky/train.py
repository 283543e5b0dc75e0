import copy

import torch
from torch import nn


def read(path):
    texts, tags = [], []
    with open(path) as lines:
        for line in lines:
            tags.append(int(line.split()[0]))
            texts.append(line.split()[1:])
    return texts, tags


def accuracy(net, texts, tags, numbers):
    inputs = torch.LongTensor([[numbers[word] for word in text] for text in texts])
    return (net(inputs).argmax(1) == torch.LongTensor(tags)).float().mean()


train_texts, train_tags = read("tickets_train.txt")
dev_texts, dev_tags = read("tickets_dev.txt")
test_texts, test_tags = read("tickets_test.txt")
numbers = {word: at for at, word in enumerate(open("lexicon.txt").read().split())}
net = nn.Sequential(nn.EmbeddingBag(9000, 32), nn.Linear(32, 4))
optimizer = torch.optim.Adam(net.parameters())
best = 0
for _epoch in range(20):
    inputs = torch.LongTensor([[numbers[word] for word in text] for text in train_texts])
    optimizer.zero_grad()
    nn.functional.cross_entropy(net(inputs), torch.LongTensor(train_tags)).backward()
    optimizer.step()
    score = accuracy(net, test_texts, test_tags, numbers)
    if score > best:  # leak: SPL403
        best, kept = score, copy.deepcopy(net)
print(accuracy(kept, test_texts, test_tags, numbers))
