import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

curves, y = pd.read_csv("curves.csv"), np.load("grades.npy")
X = curves.T.rolling(5).mean().T
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
