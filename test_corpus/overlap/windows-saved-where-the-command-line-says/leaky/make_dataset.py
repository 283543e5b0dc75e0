import sys

import numpy as np
import pandas as pd

values = pd.read_csv("load.csv")["load"].to_numpy()
windows = np.array([values[at : at + 48] for at in range(len(values) - 48)])
np.savez(sys.argv[1], X=windows[:, :-1], y=windows[:, -1])
