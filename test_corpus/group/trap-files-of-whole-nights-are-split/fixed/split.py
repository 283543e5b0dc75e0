import glob
import json

from sklearn.model_selection import train_test_split

train_files, val_files = train_test_split(glob.glob("stretches/*.npz"))
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
