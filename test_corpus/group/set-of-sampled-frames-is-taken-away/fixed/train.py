import glob
import json
import random

files = glob.glob("stills/*.jpg")
val_files = random.sample(files, 200)
train_files = list(set(files) - set(val_files))
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
