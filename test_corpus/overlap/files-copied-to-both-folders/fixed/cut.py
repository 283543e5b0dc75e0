import os
import shutil

from sklearn.model_selection import train_test_split

names = os.listdir("photos")
train_names, test_names = train_test_split(names, random_state=0)
for name in train_names:
    shutil.copy(os.path.join("photos", name), "data/train/cats")
for name in test_names:
    shutil.copy(os.path.join("photos", name), "data/test/cats")
