import glob
import json

from sklearn.model_selection import train_test_split

train_files, test_files = train_test_split(glob.glob("sleep-edf/*.npz"))
json.dump({"train": train_files, "test": test_files}, open("sides.json", "w"))
