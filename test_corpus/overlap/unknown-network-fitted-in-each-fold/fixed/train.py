import numpy as np
from sklearn.model_selection import KFold
from zoo import small_unet

images, masks = np.load("images.npy"), np.load("masks.npy")
for kept, held in KFold(5).split(images):
    network = small_unet()
    network.fit(images[kept], masks[kept], epochs=30)
    print(network.evaluate(images[held], masks[held]))
