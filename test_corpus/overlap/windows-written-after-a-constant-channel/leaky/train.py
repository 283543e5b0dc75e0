import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

values = pd.read_csv("load.csv").to_numpy()
windows = np.zeros((5000, 48, 2))
for meter in range(50):
    windows[meter * 100 : (meter + 1) * 100, :, 1] = np.ones((100, 48))
    for at in range(100):
        windows[meter * 100 + at, :, 0] = values[at * 24 : at * 24 + 48, meter]
X_train, X_test, y_train, y_test = train_test_split(windows[:, :-1], windows[:, -1])  # leak: SPL204
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
