import glob
import random
import shutil

files = glob.glob("sorted/train/*.jpg")
for path in random.sample(files, 200):
    shutil.move(path, "sorted/val")
