import mne
import numpy as np
from scipy.signal import sosfilt
from setup import BANDS, EVENTS, INFO, LABELS
from sklearn.model_selection import KFold, cross_val_score
from sklearn.svm import SVC

signal = np.load("signal.npy")
trials = mne.Epochs(mne.io.RawArray(signal, INFO), EVENTS).get_data()
X = np.vstack([trials, sosfilt(BANDS, trials)])  # leak: SPL203
print(cross_val_score(SVC(), X, LABELS, cv=KFold(5, shuffle=True, random_state=0)).mean())
