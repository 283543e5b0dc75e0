import numpy as np
import pandas as pd
import sensors
from sklearn.linear_model import Ridge


def variety(window):
    counts = {}
    for at in range(len(window) - 2):
        shape = tuple(np.argsort(window[at : at + 3]))
        counts[shape] = counts.get(shape, 0) + 1
    return sum(count**2 for count in counts.values())


records = []
for station in sensors.stations():
    records.extend(sensors.readings(station))
table = pd.DataFrame(records)
levels = table["level"].values
found = []
for end in range(len(levels)):
    found.append(variety(levels[max(0, end - 10) : end]))
table["variety"] = found
X, y = table[["variety"]], table["flood"]
print(Ridge().fit(X[:800], y[:800]).score(X[800:], y[800:]))
