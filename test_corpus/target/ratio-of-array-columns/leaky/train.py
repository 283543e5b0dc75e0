import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

data = np.loadtxt("cars.txt")
y = data[:, -1]
ratio = data[:, -1] / data[:, 0]  # leak: SPL502
X = np.column_stack([data[:, :-1], ratio])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
