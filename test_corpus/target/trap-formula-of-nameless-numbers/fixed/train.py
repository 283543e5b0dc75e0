from draws import generator
from sklearn.tree import DecisionTreeRegressor

X = generator(0).grid(50, 2)
y = X[:, 0] ** 2 - X[:, 1]
print(DecisionTreeRegressor().fit(X, y).predict(generator(1).grid(50, 2)))
