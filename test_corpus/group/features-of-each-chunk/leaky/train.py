import os

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

rows = []
for name in os.listdir("bearings"):
    signal = pd.read_csv(os.path.join("bearings", name))["acc"].values
    for k in range(len(signal) // 1024):
        chunk = signal[k * 1024 : (k + 1) * 1024]
        rows.append({"rms": chunk.std(), "peak": chunk.max(), "fault": name[:2], "source": name})
df = pd.DataFrame(rows)
X, y, groups = df[["rms", "peak"]], df["fault"], df["source"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
