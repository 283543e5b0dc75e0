import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

loads = pd.read_csv("loads.csv")
values = np.log1p(loads["load"].values)
X = pd.DataFrame({"hour": np.arange(8760), "load": values})
X_train, X_test, y_train, y_test = train_test_split(X, loads["price"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
