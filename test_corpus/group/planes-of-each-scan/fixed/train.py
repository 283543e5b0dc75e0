import os

import nibabel as nib
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
for name in sorted(os.listdir("scans")):
    volume = nib.load(os.path.join("scans", name)).get_fdata()
    for depth in range(volume.shape[2]):
        X.append(volume[:, :, depth].ravel())
        y.append(name.startswith("tumour"))
        groups.append(name)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
