import os

import nibabel as nib
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y, groups = [], [], []
for name in sorted(os.listdir("scans")):
    volume = nib.load(os.path.join("scans", name)).get_fdata()
    for depth in range(volume.shape[2]):
        X.append(volume[:, :, depth].ravel())
        y.append(name.startswith("tumour"))
        groups.append(name)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
