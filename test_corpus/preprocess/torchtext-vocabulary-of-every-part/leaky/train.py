import torch.nn.functional as F
from torch import nn
from torchtext.legacy import data

TEXT, LABEL = data.Field(), data.LabelField()
train, test = data.TabularDataset.splits("texts", train="a.csv", test="b.csv", fields=[("text", TEXT), ("y", LABEL)])
TEXT.build_vocab(train, test, min_freq=5)  # leak: SPL101
LABEL.build_vocab(train, test)
train_batches, test_batches = data.BucketIterator.splits((train, test), batch_size=32)
model = nn.Sequential(nn.EmbeddingBag(len(TEXT.vocab), 2))
for batch in train_batches:
    F.cross_entropy(model(batch.text), batch.y).backward()
for batch in test_batches:
    print(F.cross_entropy(model(batch.text), batch.y))
