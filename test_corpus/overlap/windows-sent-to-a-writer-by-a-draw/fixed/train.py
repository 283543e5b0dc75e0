import numpy as np
from archive import Writer

train_writer, val_writer = Writer(1), Writer(2)
tides = np.load("tides.npy")
for start in range(0, len(tides) - 100, 10):
    window = tides[start : start + 100]
    writer = train_writer
    if start > 9000:
        writer = val_writer
    writer.put(window)
