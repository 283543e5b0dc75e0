import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("load.csv")
X = np.array([df["temp"], df["wind"]]).T
X_train, X_test, y_train, y_test = train_test_split(X, df["demand"], random_state=0)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
