import glob
import random
import shutil

files = glob.glob("sorted/train/*_frame_*.jpg")
for path in random.sample(files, 200):  # leak: SPL601
    shutil.move(path, "sorted/val")
