import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

crops = pd.read_csv("crops.csv")
crops["control"] = np.random.permutation(crops["harvest"])
X_train, X_test, y_train, y_test = train_test_split(crops[["rain", "control"]], crops["harvest"], random_state=0)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
