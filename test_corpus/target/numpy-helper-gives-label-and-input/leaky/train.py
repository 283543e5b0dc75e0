import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def log_returns(close, step):
    out = np.zeros(len(close))
    out[step:] = np.log(close[step:] / close[:-step])
    return out


bars = np.load("bars.npy")
close, volume = bars[:, 3], bars[:, 4]
X = np.column_stack([log_returns(close, 1), volume])
y = (log_returns(close, 1) > 0).astype(int)  # leak: SPL502
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
