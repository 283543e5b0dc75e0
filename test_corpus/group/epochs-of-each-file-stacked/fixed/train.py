import glob

import mne
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score


def epochs_of(path):
    raw = mne.io.read_raw_edf(path, preload=True)
    return mne.make_fixed_length_epochs(raw, duration=5).get_data()


paths = glob.glob("eeg/*.edf")
parts = [epochs_of(path) for path in paths]
X = np.vstack(parts).mean(axis=2)
y = np.hstack([[int("ill" in path)] * len(part) for path, part in zip(paths, parts)])
groups = np.hstack([[path] * len(part) for path, part in zip(paths, parts)])
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
