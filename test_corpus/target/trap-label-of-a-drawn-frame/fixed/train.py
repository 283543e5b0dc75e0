import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.DataFrame(np.random.randn(500, 2), columns=["a", "b"])
df["y"] = 2 * df["a"] + df["b"]
X = df[["a", "b"]]
X_train, X_test, y_train, y_test = train_test_split(X, df["y"], random_state=0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
