import glob

import mne
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

parts = [mne.make_fixed_length_epochs(mne.io.read_raw_edf(path), duration=4) for path in glob.glob("eeg/*.edf")]
X, y = mne.concatenate_epochs(parts).get_data(), np.load("stages.npy")
groups = np.load("origins.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
