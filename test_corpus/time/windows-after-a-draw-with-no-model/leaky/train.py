import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

load = pd.read_csv("grid.csv").values
first, second = train_test_split(load, random_state=0)  # leak: SPL301
np.save("first.npy", [first[at : at + 24] for at in range(len(first) - 24)])
np.save("second.npy", [second[at : at + 24] for at in range(len(second) - 24)])
