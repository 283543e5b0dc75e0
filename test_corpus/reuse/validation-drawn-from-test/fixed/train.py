import keras
import torch
from torchvision.datasets import MNIST

train_set = MNIST("data", train=True)
test_set = MNIST("data", train=False)
val_set, test_set = torch.utils.data.random_split(test_set, [0.5, 0.5])
model = keras.Sequential([keras.layers.Dense(10)])
model.fit(train_set, validation_data=val_set, callbacks=[keras.callbacks.EarlyStopping()])
print(model.evaluate(test_set))
