import glob
import os

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

files = glob.glob("kaggle_3m/*/*_mask*")
df = pd.DataFrame({"mask": files})
df["patient"] = df["mask"].apply(lambda p: os.path.basename(os.path.dirname(p)))
print(df["patient"].nunique(), len(df))
X, y, groups = df[["mask"]], df["tumour"], df["patient"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
