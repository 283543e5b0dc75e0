import glob

from engine import run_experiment
from scipy.io import loadmat
from sklearn.preprocessing import StandardScaler

for path in glob.glob("subjects/*.mat"):
    bands = loadmat(path)["bands"]
    bands = StandardScaler().fit(bands).transform(bands)  # leak: SPL101
    X_train = bands[:600]
    X_test = bands[600:]
    run_experiment(X_train, X_test)
