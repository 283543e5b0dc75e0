import os
import shutil

import numpy as np

found = os.listdir("survey/crops")
val = np.random.choice(found, len(found) // 5, replace=False)  # leak: SPL601
train = [each for each in found if each not in val]
for each in val:
    shutil.copy("survey/crops/" + each, "val/" + each)
for each in train:
    shutil.copy("survey/crops/" + each, "train/" + each)
