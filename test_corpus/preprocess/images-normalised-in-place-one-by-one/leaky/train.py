import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torchvision import transforms

images = torch.from_numpy(np.load("leaves.npy"))
species = np.load("species.npy")
centre = images.mean()  # leak: SPL103
normalise = transforms.Normalize(centre, 1.0, inplace=True)
for i in range(len(images)):
    normalise(images[i])

model = LogisticRegression().fit(images[:800].flatten(1), species[:800])
print(model.score(images[800:].flatten(1), species[800:]))
