import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

clicks = pd.read_csv("clicks.csv")
counts = [name for name in clicks.columns if name != "day"]
inputs = clicks[counts].fillna(0)
for name in counts:
    inputs[name] = np.log1p(inputs[name])
X_train, X_test, y_train, y_test = train_test_split(inputs, clicks["clicked"])
model = LogisticRegression().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
