from glob import glob

import librosa
import numpy as np
from sklearn.preprocessing import StandardScaler


def load_sides(folder):
    paths = glob(folder + "/*.wav")
    takes = [librosa.feature.mfcc(y=librosa.load(path)[0]).T for path in paths]
    scaler = StandardScaler().fit(np.load("calibration.npy"))
    for at in range(len(takes)):
        takes[at] = scaler.transform(takes[at])
    X_train, X_test = [], []
    sessions = [path.split("_")[1] for path in paths]
    for session, take in zip(sessions, takes):
        if session in ["4", "5"]:
            X_test.append(take)
        else:
            X_train.append(take)
    return X_train, X_test
