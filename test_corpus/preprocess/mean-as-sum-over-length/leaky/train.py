import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

heights = [float(line) for line in open("heights.txt")]
centre = sum(heights) / len(heights)  # leak: SPL103
X = [[height - centre] for height in heights]
X_train, X_test, y_train, y_test = train_test_split(X, np.load("weights.npy"), random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
