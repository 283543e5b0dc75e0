import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

loads = pd.read_csv("loads.csv")
values = np.log1p(loads["load"].values)
X = pd.DataFrame(columns=["load"])
for hour in range(8760):
    X.at[hour, "load"] = values[hour]
X_train, X_test, y_train, y_test = train_test_split(X, loads["price"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
