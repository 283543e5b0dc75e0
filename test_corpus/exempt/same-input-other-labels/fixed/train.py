import numpy as np
import torch
from torch import nn

scene, labels = torch.tensor(np.load("scene.npy")), torch.tensor(np.load("labels.npy"))
marked, test_set = np.load("marked.npy"), np.load("test.npy")
model = nn.Linear(8, 3)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for _ in range(100):
    nn.functional.cross_entropy(model(scene) * marked, labels).backward()
    optimizer.step()
with torch.no_grad():
    output = model(scene)
print(((output.argmax(1) == labels) * test_set).sum() / len(test_set))
