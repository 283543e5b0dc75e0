import pandas as pd
from scipy import signal
from sklearn.linear_model import Ridge

readings = pd.read_csv("plant.csv", parse_dates=["date"], index_col="date")
y = readings["output"].shift(-1).to_numpy()
X = readings.drop(columns="output").to_numpy()
b, a = signal.butter(2, 0.1)
for i in range(X.shape[1]):
    X[:, i] = signal.filtfilt(b, a, X[:, i])  # leak: SPL303

model = Ridge().fit(X[:800], y[:800])
print(model.score(X[800:], y[800:]))
