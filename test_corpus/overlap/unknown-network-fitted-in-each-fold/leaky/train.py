import numpy as np
from sklearn.model_selection import KFold
from zoo import small_unet

images, masks = np.load("images.npy"), np.load("masks.npy")
network = small_unet()
for kept, held in KFold(5).split(images):
    network.fit(images[kept], masks[kept], epochs=30)  # leak: SPL201
    print(network.evaluate(images[held], masks[held]))
