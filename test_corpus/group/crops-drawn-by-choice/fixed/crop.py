import sys

import tifffile

field = tifffile.imread(sys.argv[1])
for top in range(0, field.shape[0], 128):
    for left in range(0, field.shape[1], 128):
        tifffile.imwrite(f"{sys.argv[2]}/{top}_{left}.tif", field[top : top + 128, left : left + 128])
