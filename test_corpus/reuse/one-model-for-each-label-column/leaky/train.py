import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X, Y = np.load("weather.npy"), np.load("yields.npy")
X_train, X_test, Y_train, Y_test = train_test_split(X, Y, random_state=0)
for column in range(4):
    model = Ridge().fit(X_train[:, column:], Y_train)
    print(model.score(X_test[:, column:], Y_test))  # leak: SPL401
