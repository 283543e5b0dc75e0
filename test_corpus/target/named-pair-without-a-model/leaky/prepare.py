import csv

import numpy as np

readings, activities = [], []
for line in csv.reader(open("wrist.csv")):
    chosen = []
    for at in [1, 4, 5, 6]:
        if line[at] != "":
            chosen.append(line[at])
    readings.append([float(field) for field in chosen[:-1]])
    activities.append(int(chosen[0]))
prepared = {"inputs": np.array(readings), "targets": np.array(activities)}  # leak: SPL501
np.savez("wrist.npz", **prepared)
