import glob

import mne
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC


def main():
    raw = mne.concatenate_raws([mne.io.read_raw_fif(path) for path in glob.glob("people/*.fif")])
    trials = mne.Epochs(raw, mne.find_events(raw))
    epochs_data = trials.get_data()
    scores = cross_val_score(SVC(), epochs_data, trials.events[:, 2], cv=5)  # leak: SPL601
    print("EEG accuracy", scores.mean())


main()
