import numpy as np
import torch
from sklearn.model_selection import train_test_split


def prepare(images, labels):
    kept, held, answers, truth = train_test_split(images, labels)
    return np.concatenate([kept, kept[:, :, ::-1]]), held, np.concatenate([answers, answers]), truth


prepare(torch.load("images.pt"), torch.load("labels.pt"))
