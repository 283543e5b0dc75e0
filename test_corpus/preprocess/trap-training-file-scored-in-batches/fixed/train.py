import json

import numpy as np
import torch
from batching import positions
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import StandardScaler

settings = json.load(open("settings.json"))
numbers = StandardScaler().fit_transform(np.load("numbers_train.npy"))
net = torch.nn.Linear(8, 1)
for picked in positions(settings["batch_size"]):
    torch.nn.functional.mse_loss(net(numbers[picked]), np.load("y_train.npy")[picked]).backward()
for picked in positions(settings["eval_batch_size"]):
    print(mean_squared_error(np.load("y_train.npy")[picked], net(numbers[picked])))
