import glob

import mne
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def epochs_of(path):
    raw = mne.io.read_raw_edf(path, preload=True)
    return mne.make_fixed_length_epochs(raw, duration=5).get_data()


paths = glob.glob("eeg/*.edf")
parts = [epochs_of(path) for path in paths]
X = np.vstack(parts).mean(axis=2)
y = np.hstack([[int("ill" in path)] * len(part) for path, part in zip(paths, parts)])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
