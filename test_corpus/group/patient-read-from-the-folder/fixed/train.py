import glob
import os

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

files = glob.glob("kaggle_3m/*/*_mask*")
df = pd.DataFrame({"mask": files})
df["patient"] = df["mask"].apply(lambda p: os.path.basename(os.path.dirname(p)))
print(df["patient"].nunique(), len(df))
X, y, groups = df[["mask"]], df["tumour"], df["patient"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
