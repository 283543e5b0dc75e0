import numpy as np
from sklearn.model_selection import ShuffleSplit, TimeSeriesSplit

steps = np.arange(24)
for early, late in TimeSeriesSplit(3).split(steps):
    print("in order:", early, late)
for kept, drawn in ShuffleSplit(3).split(steps):
    print("at random:", kept, drawn)
