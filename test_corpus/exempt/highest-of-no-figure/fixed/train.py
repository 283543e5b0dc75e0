import numpy as np
import torch
from outlines import room_for

train_images = torch.tensor(np.load("train_images.npy"))
test_images = torch.tensor(np.load("test_images.npy"))
model = torch.nn.Conv2d(1, 1, 3, padding=1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
residues = []
for _epoch in range(10):
    (model(train_images) - train_images).abs().mean().backward()
    optimizer.step()
    residues.append((model(test_images) - test_images).abs().mean())
print(room_for(residues))
