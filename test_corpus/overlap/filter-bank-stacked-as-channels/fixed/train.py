import mne
import numpy as np
from scipy.signal import sosfilt
from setup import BANDS, EVENTS, INFO, LABELS
from sklearn.model_selection import KFold, cross_val_score
from sklearn.svm import SVC

signal = np.load("signal.npy")
bank = np.vstack([signal, sosfilt(BANDS, signal)])
X = mne.Epochs(mne.io.RawArray(bank, INFO), EVENTS).get_data()
print(cross_val_score(SVC(), X, LABELS, cv=KFold(5, shuffle=True, random_state=0)).mean())
