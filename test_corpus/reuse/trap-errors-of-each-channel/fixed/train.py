import joblib
import numpy as np
from tails import likelihood

model = joblib.load("forecaster.pkl")
x_test, y_test = np.load("x_test.npy"), np.load("y_test.npy")
forecast = model.predict(x_test)
errors = []
for i in range(forecast.shape[1]):
    errors.append(np.mean((forecast[:, i] - y_test[:, i]) ** 2))
best_likelihood = 0
for shape in np.linspace(0, 1, 10):
    fit = likelihood(np.mean(errors), shape)
    if fit > best_likelihood:
        best_likelihood = fit
print(best_likelihood)
