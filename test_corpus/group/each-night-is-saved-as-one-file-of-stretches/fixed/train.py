import glob
import json
import sys

from sklearn.model_selection import train_test_split

files = glob.glob(sys.argv[2] + "/*.npz")
train_files, val_files = train_test_split(files)
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
