import joblib
import numpy as np
from sklearn.metrics import f1_score
from sklearn.preprocessing import scale

pixels = scale(np.load("pixels.npy"))  # leak: SPL101
np.save("test.npy", pixels[800:])
X_test = np.load("test.npy")
model = joblib.load("model.joblib")
print(f1_score(np.load("crops.npy"), model.predict(X_test)))
