import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
levels = pd.concat([train, test]).to_numpy()[1:]
x_train = np.array([levels[at - 9 : at, 0] for at in range(9, len(train))])
x_test = np.array([levels[at - 9 : at, 0] for at in range(len(train), len(levels))])
model = Ridge().fit(x_train, train["level"][9:])
print(model.score(x_test, test["level"]))
