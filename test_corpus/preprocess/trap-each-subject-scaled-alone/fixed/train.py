import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.preprocessing import StandardScaler

inputs, labels, subjects = [], [], []
for subject in pd.read_csv("subjects.csv")["name"]:
    trials = pd.read_csv(f"{subject}.csv")
    inputs.append(StandardScaler().fit_transform(trials[["alpha", "beta"]]))
    labels.append(trials["hand"])
    subjects += [subject] * len(trials)
X, y = np.concatenate(inputs), np.concatenate(labels)
print(cross_val_score(LogisticRegression(), X, y, groups=subjects, cv=GroupKFold()).mean())
