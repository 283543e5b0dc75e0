import torch
from studio import Experiment, folds_of, read_pairs

inputs, labels = read_pairs("corpus.tsv")
for train_idx, val_idx in folds_of(labels):
    x_train = torch.tensor(inputs[train_idx]).float()
    x_val = torch.from_numpy(inputs[train_idx])  # leak: SPL201
    Experiment().run(x_train, labels[train_idx], x_val, labels[val_idx])
