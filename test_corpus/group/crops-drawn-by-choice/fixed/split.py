import os
import shutil

import numpy as np

found = os.listdir("survey/fields")
val = np.random.choice(found, len(found) // 5, replace=False)
train = [each for each in found if each not in val]
for each in val:
    shutil.copy("survey/fields/" + each, "val/" + each)
for each in train:
    shutil.copy("survey/fields/" + each, "train/" + each)
