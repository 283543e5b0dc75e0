import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
homes["side"] = homes["width"] / np.max([homes["width"], homes["depth"]])  # leak: SPL103
X_train, X_test, y_train, y_test = train_test_split(homes[["side"]], homes["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
