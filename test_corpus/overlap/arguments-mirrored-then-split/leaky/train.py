import numpy as np
import torch
from sklearn.model_selection import train_test_split


def prepare(images, labels):
    images = np.concatenate([images, images[:, :, ::-1]])  # leak: SPL203
    labels = np.concatenate([labels, labels])
    return train_test_split(images, labels)


prepare(torch.load("images.pt"), torch.load("labels.pt"))
