import os

import torch
from backbone import embed
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import (
    train_test_split,
)

X, y = [], []
for f in os.listdir("r"):
    video_path = os.path.join("r", f)
    X.append(embed(video_path))
    y.append(torch.tensor([int(f[0])]))
X = torch.cat(X)
y = torch.cat(y)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
clf = RandomForestClassifier().fit(X_train, y_train)
print(accuracy_score(y_test, clf.predict(X_test)))
