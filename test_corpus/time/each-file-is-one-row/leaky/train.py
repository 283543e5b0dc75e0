import glob

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

series, y = [], np.load("grades.npy")
for path in glob.glob("runs/*.csv"):
    series.append(pd.read_csv(path, index_col="time", parse_dates=True)["load"].rolling(3).mean().values)
X = np.concatenate(series)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL301
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
