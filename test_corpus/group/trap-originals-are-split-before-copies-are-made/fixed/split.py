import glob
import shutil
import sys

from sklearn.model_selection import train_test_split

train_files, val_files = train_test_split(glob.glob(sys.argv[1] + "/*.png"))
for path in train_files:
    shutil.copy(path, "sorted/train")
for path in val_files:
    shutil.copy(path, "sorted/val")
