import joblib
import numpy as np
from sklearn.metrics import f1_score

pixels = joblib.load("scaler.joblib").transform(np.load("pixels.npy"))
np.save("test.npy", pixels[800:])
X_test = np.load("test.npy")
model = joblib.load("model.joblib")
print(f1_score(np.load("crops.npy"), model.predict(X_test)))
