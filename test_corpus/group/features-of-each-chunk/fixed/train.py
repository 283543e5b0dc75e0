import os

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

rows = []
for name in os.listdir("bearings"):
    signal = pd.read_csv(os.path.join("bearings", name))["acc"].values
    for k in range(len(signal) // 1024):
        chunk = signal[k * 1024 : (k + 1) * 1024]
        rows.append({"rms": chunk.std(), "peak": chunk.max(), "fault": name[:2], "source": name})
df = pd.DataFrame(rows)
X, y, groups = df[["rms", "peak"]], df["fault"], df["source"]
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
